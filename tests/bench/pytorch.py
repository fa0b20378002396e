"""Prints the examples a second of PCD-1 in PyTorch. Arguments: examples (.npy), hidden units, batch, rate."""

import sys
import time

import numpy as np
import torch

x = torch.from_numpy(np.load(sys.argv[1]))
hidden, batch, rate = int(sys.argv[2]), int(sys.argv[3]), float(sys.argv[4])
# Batches that are cut beforehand, in a fixed order, are the cheapest way to feed it.
batches = [v for v in x.split(batch) if len(v) == batch]
step = rate / batch


def draw(p):
    return (torch.rand_like(p) < p).float()


with torch.inference_mode():
    W, b, c = 0.01 * torch.randn(x.shape[1], hidden), torch.zeros(x.shape[1]), torch.zeros(hidden)
    chains = torch.zeros(batch, hidden)
    updates = 0
    for seconds in (0.4, 1):  # To warm up, and then timed.
        started, first = time.perf_counter(), updates
        while time.perf_counter() - started < seconds:
            v0 = batches[updates % len(batches)]
            h0 = torch.addmm(c, v0, W).sigmoid_()
            v = draw(torch.addmm(b, chains, W.T).sigmoid_())
            h = torch.addmm(c, v, W).sigmoid_()
            chains = draw(h)
            W.addmm_(v0.T, h0, alpha=step).addmm_(v.T, h, alpha=-step)
            b.add_((v0 - v).sum(0), alpha=step)
            c.add_((h0 - h).sum(0), alpha=step)
            updates += 1
    print((updates - first) * batch / (time.perf_counter() - started))
