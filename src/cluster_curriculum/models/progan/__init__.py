"""ProGAN (Karras et al. 2018): networks, loss, growth schedule, trainer and checkpoints."""
