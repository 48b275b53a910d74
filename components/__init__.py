"""Kubeflow components. Each only hands its inputs to a step in the installed package.

Kubeflow copies a function's source into the pipeline's YAML, so each has its imports inside.
"""
