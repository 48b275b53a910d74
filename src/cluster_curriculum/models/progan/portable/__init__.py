"""The generator, and all that it is built from.

MLflow's model holds a copy of this folder, so it imports only itself, torch, NumPy and safetensors.
"""
