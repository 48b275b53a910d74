# Several seeds on clean data, at a size that a CPU can train. Use it with --only 'active set'.
preset: demo
features:
  resolution: 224
curriculum:
  stages: 5
  first_share: 0.5
  stage_kimg: 25
gan:
  latent: 64
  max_width: 64
  width_base: 512
  kimg: 350
  loss: r1
  lr: 0.003
  ema: 0.998
metric:
  samples: 5000
controls:
  seeds: 3
