"""What the Kubeflow components call."""
