"""Prints the examples a second of BernoulliRBM.fit. Arguments: examples (.npy), hidden units, batch, rate."""

import sys
import time

import numpy as np
from sklearn.neural_network import BernoulliRBM

x = np.load(sys.argv[1])
hidden, batch, rate = int(sys.argv[2]), int(sys.argv[3]), float(sys.argv[4])


def seconds_for(epochs):
    rbm = BernoulliRBM(hidden, learning_rate=rate, batch_size=batch, n_iter=epochs, random_state=0)
    started = time.perf_counter()
    rbm.fit(x)
    assert rbm.components_.dtype == np.float32
    return time.perf_counter() - started


seconds_for(1)
epochs = max(2, round(1 / seconds_for(1)))
print(epochs * len(x) / seconds_for(epochs))
