"""What all components share."""

from kfp import dsl

IMAGE = "cluster-curriculum:0.1.0"

component = dsl.component(base_image=IMAGE, install_kfp_package=False, artifact_previews=False)
"""The image holds everything, so a pod installs nothing. Previews know none of our formats."""
