"""Classifiers with one RBF kernel on landmarks: three kinds of SVM."""

import numpy as np
from scipy.linalg import cholesky, solve_triangular
from scipy.optimize import minimize
from sklearn.svm import SVC, LinearSVC

from cluster_curriculum.arrays import Floats
from cluster_curriculum.guidance.methods.harmonic import regularised_harmonic
from cluster_curriculum.guidance.space import SAMPLE, Labels, Space, Spread
from cluster_curriculum.ranking.graph import squared_distances

LANDMARKS = 256
REACH = 0.1
"""The kernel falls to 1/e at the distance within which this share of all pairs lie."""
COST = 10.0
"""The weight of a mark's loss against half the squared norm."""
SMOOTHNESS = 20_000.0
"""lambda_I / lambda_A, with f'Lf taken as a mean over the edges."""
CONFIDENT = 0.8
"""The share of each side of the graph cut that the max-margin cut learns from."""
ANNEALING = (0.01, 0.03, 0.1)
"""The weight of all unmarked images over that of all marks. Raised slowly: it is not convex."""


def kernel_features(space: Space) -> Floats:
    """Centred m x k coordinates whose dot products approximate an RBF kernel (Nystroem)."""
    landmarks = space.at(space.sample(LANDMARKS))
    width = max(float(np.quantile(squared_distances(landmarks, landmarks), REACH)), 1e-3)

    def kernel(points: Floats) -> Floats:
        return np.exp(squared_distances(points, landmarks) / -width)

    values, vectors = np.linalg.eigh(kernel(landmarks))
    useful = values > 1e-3  # the rest is rounding error in float32
    whiten = vectors[:, useful] / np.sqrt(values[useful])
    features = space.mapped(lambda points: kernel(points) @ whiten)
    features -= features.mean(axis=0, dtype=np.float64)
    return features


def laplacian_svm(space: Space) -> Spread:
    """Hinge loss + lambda_A |f|^2 + lambda_I f'Lf (Belkin, Niyogi and Sindhwani 2006).

    With f = Zw the two penalties are w'Qw, so this is a plain SVM on Z whitened by Q.
    """
    z = kernel_features(space)
    laplacian = space.laplacian.matrix().astype(np.float32)
    roughness = z.T @ (laplacian @ z) / (space.size * space.laplacian.mean_degree)
    root = cholesky(np.eye(z.shape[1]) + SMOOTHNESS * roughness)

    def spread(labels: Labels) -> Floats:
        whitened = solve_triangular(root, z[labels.rows].T, trans="T").T
        svm = SVC(kernel="linear", C=COST, class_weight="balanced").fit(whitened, labels.keep)
        return _linear(z, solve_triangular(root, svm.coef_[0]), svm.intercept_[0])

    return spread


def max_margin_cut(space: Space) -> Spread:
    """An SVM on the signs of the confident part of the regularised harmonic solution.

    Kveton, Valko, Rahimi and Huang 2010. Each side has its own threshold, or the stronger side
    would be the only confident one.
    """
    z = kernel_features(space)
    cut = regularised_harmonic(space)
    sample = space.sample(SAMPLE)

    def spread(labels: Labels) -> Floats:
        f = cut(labels)
        rows = np.union1d(sample, labels.rows)
        sides = [rows[f[rows] > 0], rows[f[rows] < 0]]
        rows = np.concatenate(
            [side[abs(f[side]) >= np.quantile(abs(f[side]), 1 - CONFIDENT)] for side in sides]
        )
        svm = LinearSVC(dual=False, class_weight="balanced").fit(z[rows], f[rows] > 0)
        return _linear(z, svm.coef_[0], svm.intercept_[0])

    return spread


def transductive_svm(space: Space) -> Spread:
    """Hinge loss on the marks, and max(0, 1 - |f|) on the rest, both squared for L-BFGS.

    The features are centred, so fixing the bias makes the mean of f equal the mean mark. Without
    that balance, the widest margin would put every image on one side (Chapelle and Zien 2005).
    """
    z = kernel_features(space)
    sample = space.sample(SAMPLE // 4)

    def spread(labels: Labels) -> Floats:
        y, bias = labels.signs, labels.signs.mean()
        marked = z[labels.rows].astype(np.float64)
        unmarked = z[np.setdiff1d(sample, labels.rows)].astype(np.float64)

        def objective(w: Floats, weight: float) -> tuple[float, Floats]:
            f = unmarked @ w + bias
            hinge = np.maximum(0, 1 - y * (marked @ w + bias))
            hat = np.maximum(0, 1 - abs(f))
            loss = hinge @ hinge + weight * hat @ hat
            slope = (hinge * y) @ marked + weight * (hat * np.sign(f)) @ unmarked
            return float(w @ w / 2 + COST * loss), w - 2 * COST * slope

        w = np.zeros(z.shape[1])
        for share in (0, *ANNEALING):
            weight = share * len(marked) / max(len(unmarked), 1)
            w = minimize(objective, w, args=(weight,), jac=True, method="L-BFGS-B").x
        return _linear(z, w, bias)

    return spread


def _linear(features: Floats, w: Floats, bias: float) -> Floats:
    # Weights in float64 would have NumPy copy all the features to float64 first.
    return features @ w.astype(np.float32) + float(bias)
