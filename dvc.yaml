# Written by `curriculum dvc`. Settings are in params.yaml; docs/dvc.md says more.
stages:
  ingest:
    cmd: 'PATH=.venv/bin:$PATH CURRICULUM_DRIVER=$PPID curriculum step ingest --params
      params.yaml --out runs/dvc  # versions 1'
    deps:
    - ${images}
    - src/cluster_curriculum/data
    - src/cluster_curriculum/steps/ingest.py
    params:
    - images
    - data
    - gan.resolution
    outs:
    - runs/dvc/steps/ingest:
        persist: false
    - runs/dvc/steps/history:
        persist: true
    - runs/dvc/manifest.csv
    metrics:
    - runs/dvc/metrics/ingest.json
  embed:
    cmd: 'PATH=.venv/bin:$PATH CURRICULUM_DRIVER=$PPID curriculum step embed --params
      params.yaml --out runs/dvc  # versions 1'
    deps:
    - runs/dvc/weights/features
    - runs/dvc/steps/ingest
    - src/cluster_curriculum/backbones
    - src/cluster_curriculum/data/images.py
    - src/cluster_curriculum/data/levels.py
    - src/cluster_curriculum/data/pack.py
    - src/cluster_curriculum/data/signatures.py
    - src/cluster_curriculum/pixels.py
    - src/cluster_curriculum/ranking/stamps.py
    - src/cluster_curriculum/steps/embed.py
    - src/cluster_curriculum/steps/features.py
    params:
    - features
    outs:
    - runs/dvc/steps/embed:
        persist: false
    metrics:
    - runs/dvc/metrics/embed.json
  rank:
    cmd: 'PATH=.venv/bin:$PATH CURRICULUM_DRIVER=$PPID curriculum step rank --params
      params.yaml --out runs/dvc --marks marks.csv  # versions 1 1 1 1 1'
    deps:
    - marks.csv
    - runs/dvc/weights/words
    - runs/dvc/steps/ingest
    - runs/dvc/steps/embed
    - src/cluster_curriculum/backbones
    - src/cluster_curriculum/data/images.py
    - src/cluster_curriculum/data/levels.py
    - src/cluster_curriculum/data/pack.py
    - src/cluster_curriculum/data/signatures.py
    - src/cluster_curriculum/guidance
    - src/cluster_curriculum/pixels.py
    - src/cluster_curriculum/ranking
    - src/cluster_curriculum/report/table.py
    - src/cluster_curriculum/steps/centrality.py
    - src/cluster_curriculum/steps/clip.py
    - src/cluster_curriculum/steps/closely.py
    - src/cluster_curriculum/steps/defects.py
    - src/cluster_curriculum/steps/features.py
    - src/cluster_curriculum/steps/percolation.py
    - src/cluster_curriculum/steps/rank.py
    - src/cluster_curriculum/steps/wish.py
    - src/cluster_curriculum/words
    params:
    - ranking
    - words
    - features
    - seed
    - defects
    - data.resolution
    - gan.resolution
    - want
    - avoid
    - guidance
    outs:
    - runs/dvc/steps/rank:
        persist: true
    metrics:
    - runs/dvc/metrics/rank.json
    plots:
    - runs/dvc/plots/rank:
        x: rank
        y: score
        title: Centrality
  plan:
    cmd: 'PATH=.venv/bin:$PATH CURRICULUM_DRIVER=$PPID curriculum step plan --params
      params.yaml --out runs/dvc --max-stages 10  # versions 1'
    deps:
    - runs/dvc/steps/rank
    - src/cluster_curriculum/curriculum/stages.py
    - src/cluster_curriculum/steps/plan.py
    params:
    - curriculum.stages
    - curriculum.first_share
    - curriculum.shares
    - curriculum.base
    - curriculum.increment
    - curriculum.start_at_critical
    - metric.reference
    - want
    outs:
    - runs/dvc/steps/plan:
        persist: true
    metrics:
    - runs/dvc/metrics/plan.json
    plots:
    - runs/dvc/plots/plan:
        x: radius
        y: points
        title: Percolation
  reference:
    cmd: 'PATH=.venv/bin:$PATH CURRICULUM_DRIVER=$PPID curriculum step reference --params
      params.yaml --out runs/dvc  # versions 1 1 1'
    deps:
    - clean
    - runs/dvc/weights/metric
    - runs/dvc/steps/ingest
    - src/cluster_curriculum/backbones
    - src/cluster_curriculum/data
    - src/cluster_curriculum/pixels.py
    - src/cluster_curriculum/steps/features.py
    - src/cluster_curriculum/steps/ingest.py
    - src/cluster_curriculum/steps/reference.py
    params:
    - metric.reference
    - data
    - gan.resolution
    - metric.backbone
    - metric.resolution
    - metric.weights
    outs:
    - runs/dvc/steps/reference:
        persist: false
    metrics:
    - runs/dvc/metrics/reference.json
  trunk:
    cmd: 'PATH=.venv/bin:$PATH CURRICULUM_DRIVER=$PPID curriculum step trunk --params
      params.yaml --out runs/dvc  # versions 1 1'
    deps:
    - runs/dvc/weights/start
    - runs/dvc/weights/trainer
    - runs/dvc/steps/ingest
    - runs/dvc/steps/rank
    - src/cluster_curriculum/models
    - src/cluster_curriculum/pixels.py
    - src/cluster_curriculum/steps/cut.py
    - src/cluster_curriculum/steps/train.py
    - src/cluster_curriculum/steps/trunk.py
    params:
    - trainer
    - seed
    - curriculum.algorithm
    - gan
    outs:
    - runs/dvc/steps/trunk:
        persist: true
    metrics:
    - runs/dvc/metrics/trunk.json
    plots:
    - runs/dvc/plots/trunk:
        x: images
        title: Loss of the trunk
  train:
    foreach:
      '0': rank
      '1': train-0
      '2': train-1
      '3': train-2
      '4': train-3
      '5': train-4
      '6': train-5
      '7': train-6
      '8': train-7
      '9': train-8
    do:
      cmd: 'if test -e runs/dvc/steps/plan/stages/${key}; then PATH=.venv/bin:$PATH
        CURRICULUM_DRIVER=$PPID curriculum step train-${key} --params params.yaml
        --out runs/dvc; else mkdir -p runs/dvc/steps/train-${key} runs/dvc/plots/train-${key}
        && echo {} > runs/dvc/metrics/train-${key}.json; fi  # versions 1 1'
      deps:
      - runs/dvc/steps/ingest
      - runs/dvc/steps/rank
      - runs/dvc/steps/plan
      - runs/dvc/steps/trunk
      - runs/dvc/steps/${item}
      - src/cluster_curriculum/curriculum/stages.py
      - src/cluster_curriculum/models
      - src/cluster_curriculum/pixels.py
      - src/cluster_curriculum/steps/stage.py
      - src/cluster_curriculum/steps/train.py
      params:
      - trainer
      - seed
      - curriculum.algorithm
      - curriculum.stage_kimg
      - curriculum.active_size
      - gan
      outs:
      - runs/dvc/steps/train-${key}:
          persist: true
      metrics:
      - runs/dvc/metrics/train-${key}.json
      plots:
      - runs/dvc/plots/train-${key}:
          x: images
          title: Loss
  evaluate:
    foreach:
      '0': rank
      '1': train-0
      '2': train-1
      '3': train-2
      '4': train-3
      '5': train-4
      '6': train-5
      '7': train-6
      '8': train-7
      '9': train-8
    do:
      cmd: 'if test -e runs/dvc/steps/plan/stages/${key}; then PATH=.venv/bin:$PATH
        CURRICULUM_DRIVER=$PPID curriculum step evaluate-${key} --params params.yaml
        --out runs/dvc; else mkdir -p runs/dvc/steps/evaluate-${key} && echo {} >
        runs/dvc/metrics/evaluate-${key}.json; fi  # versions 1'
      deps:
      - runs/dvc/steps/ingest
      - runs/dvc/steps/rank
      - runs/dvc/steps/reference
      - runs/dvc/steps/train-${key}
      - runs/dvc/steps/plan
      - src/cluster_curriculum/backbones
      - src/cluster_curriculum/metrics
      - src/cluster_curriculum/models
      - src/cluster_curriculum/pixels.py
      - src/cluster_curriculum/report/pictures.py
      - src/cluster_curriculum/steps/evaluate.py
      params:
      - trainer
      - metric
      - gan.resolution
      - seed
      outs:
      - runs/dvc/steps/evaluate-${key}:
          persist: true
      metrics:
      - runs/dvc/metrics/evaluate-${key}.json
  select:
    cmd: 'PATH=.venv/bin:$PATH CURRICULUM_DRIVER=$PPID curriculum step select --params
      params.yaml --out runs/dvc  # versions 1'
    deps:
    - runs/dvc/steps/rank
    - runs/dvc/steps/evaluate-0
    - runs/dvc/steps/evaluate-1
    - runs/dvc/steps/evaluate-2
    - runs/dvc/steps/evaluate-3
    - runs/dvc/steps/evaluate-4
    - runs/dvc/steps/evaluate-5
    - runs/dvc/steps/evaluate-6
    - runs/dvc/steps/evaluate-7
    - runs/dvc/steps/evaluate-8
    - runs/dvc/steps/evaluate-9
    - runs/dvc/steps/plan
    - src/cluster_curriculum/curriculum/selection.py
    - src/cluster_curriculum/steps/select.py
    params:
    - selection
    - metric.reference
    - want
    outs:
    - runs/dvc/steps/select:
        persist: true
    metrics:
    - runs/dvc/metrics/select.json
    plots:
    - runs/dvc/plots/select:
        x: size
        y: score
        title: Score by curriculum size
  controls:
    cmd: 'PATH=.venv/bin:$PATH CURRICULUM_DRIVER=$PPID curriculum step controls --params
      params.yaml --out runs/dvc  # versions 1 1 1 1 1 1 1 1'
    deps:
    - runs/dvc/steps/ingest
    - runs/dvc/steps/rank
    - runs/dvc/steps/plan
    - runs/dvc/steps/reference
    - runs/dvc/steps/trunk
    - runs/dvc/steps/train-0
    - runs/dvc/steps/train-1
    - runs/dvc/steps/train-2
    - runs/dvc/steps/train-3
    - runs/dvc/steps/train-4
    - runs/dvc/steps/train-5
    - runs/dvc/steps/train-6
    - runs/dvc/steps/train-7
    - runs/dvc/steps/train-8
    - runs/dvc/steps/train-9
    - runs/dvc/steps/evaluate-0
    - runs/dvc/steps/evaluate-1
    - runs/dvc/steps/evaluate-2
    - runs/dvc/steps/evaluate-3
    - runs/dvc/steps/evaluate-4
    - runs/dvc/steps/evaluate-5
    - runs/dvc/steps/evaluate-6
    - runs/dvc/steps/evaluate-7
    - runs/dvc/steps/evaluate-8
    - runs/dvc/steps/evaluate-9
    - src/cluster_curriculum/backbones
    - src/cluster_curriculum/curriculum/selection.py
    - src/cluster_curriculum/curriculum/stages.py
    - src/cluster_curriculum/metrics
    - src/cluster_curriculum/models
    - src/cluster_curriculum/pixels.py
    - src/cluster_curriculum/report/pictures.py
    - src/cluster_curriculum/report/summary.py
    - src/cluster_curriculum/steps/control.py
    - src/cluster_curriculum/steps/controls.py
    - src/cluster_curriculum/steps/cut.py
    - src/cluster_curriculum/steps/evaluate.py
    - src/cluster_curriculum/steps/select.py
    - src/cluster_curriculum/steps/stage.py
    - src/cluster_curriculum/steps/train.py
    - src/cluster_curriculum/steps/trunk.py
    params:
    - trainer
    - seed
    - curriculum.algorithm
    - gan
    - curriculum.stage_kimg
    - curriculum.active_size
    - metric
    - selection
    - want
    - controls
    outs:
    - runs/dvc/steps/controls:
        persist: true
    metrics:
    - runs/dvc/metrics/controls.json
  report:
    cmd: 'PATH=.venv/bin:$PATH CURRICULUM_DRIVER=$PPID curriculum step report --params
      params.yaml --out runs/dvc  # versions 1'
    deps:
    - runs/dvc/steps/ingest
    - runs/dvc/steps/rank
    - runs/dvc/steps/plan
    - runs/dvc/steps/reference
    - runs/dvc/steps/train-0
    - runs/dvc/steps/train-1
    - runs/dvc/steps/train-2
    - runs/dvc/steps/train-3
    - runs/dvc/steps/train-4
    - runs/dvc/steps/train-5
    - runs/dvc/steps/train-6
    - runs/dvc/steps/train-7
    - runs/dvc/steps/train-8
    - runs/dvc/steps/train-9
    - runs/dvc/steps/evaluate-0
    - runs/dvc/steps/evaluate-1
    - runs/dvc/steps/evaluate-2
    - runs/dvc/steps/evaluate-3
    - runs/dvc/steps/evaluate-4
    - runs/dvc/steps/evaluate-5
    - runs/dvc/steps/evaluate-6
    - runs/dvc/steps/evaluate-7
    - runs/dvc/steps/evaluate-8
    - runs/dvc/steps/evaluate-9
    - runs/dvc/steps/select
    - runs/dvc/steps/controls
    - src/cluster_curriculum/curriculum/selection.py
    - src/cluster_curriculum/ranking/reasons.py
    - src/cluster_curriculum/report
    - src/cluster_curriculum/steps/overview.py
    - src/cluster_curriculum/steps/report.py
    params:
    - seed
    - want
    - avoid
    - trainer
    - data
    - features
    - ranking
    - words
    - defects
    - guidance
    - curriculum
    - gan
    - metric
    - selection
    - controls
    - tracking.enabled
    - tracking.experiment
    outs:
    - runs/dvc/steps/report:
        persist: true
    - runs/dvc/ranking.csv
    - runs/dvc/result.json
    - runs/dvc/report.html
    metrics:
    - runs/dvc/metrics/report.json
