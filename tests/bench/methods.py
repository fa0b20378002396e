"""Seconds for one of scikit-learn's methods, and the figure that ours should agree with: methods.py NAME DATA.npz"""

import sys
import time
import warnings

import numpy
from sklearn import decomposition, discriminant_analysis, neighbors, svm

warnings.simplefilter("ignore")
data = numpy.load(sys.argv[2])
pixels, train, test, y, answers = (data[name] for name in ("pixels", "train", "test", "y", "answers"))
COMPONENTS = train.shape[1]


def pca():
    return decomposition.PCA(COMPONENTS).fit(pixels).explained_variance_ratio_.sum()


def kernel_pca():
    fitted = decomposition.KernelPCA(20, kernel="rbf", gamma=0.5).fit(train)
    return fitted.eigenvalues_[-1] / fitted.eigenvalues_[0]


def lda():
    shares = discriminant_analysis.LinearDiscriminantAnalysis(solver="eigen").fit(train, y).explained_variance_ratio_
    return shares[0]


METHODS = {
    "PCA": pca,
    "kernel PCA": kernel_pca,
    "LDA": lda,
    "SVM": lambda: svm.LinearSVC(C=8, loss="hinge", tol=1e-2).fit(train, y).score(test, answers),
    "1-NN": lambda: neighbors.KNeighborsClassifier(1).fit(train, y).score(test, answers),
}
for lap in range(2):  # To warm up, and then timed.
    started, calls = time.perf_counter(), 0
    while time.perf_counter() - started < 0.15:
        figure = METHODS[sys.argv[1]]()
        calls += 1
print((time.perf_counter() - started) / calls, figure)
