"""The Kubeflow pipelines, and `python -m pipelines` to compile and run them."""
