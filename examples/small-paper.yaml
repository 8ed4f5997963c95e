# Every experiment of the paper, cut down for the default model and two cores: locos run --config small-paper.yaml
preset: paper
limit: 8
lengths: 260
k: 10
maxNewTokens: 12
controlSeeds: 1
set:
  musique: { paragraphs: 4, reasoning: false, thinking: false }
  babilong: { tasks: qa2, reasoning: false, thinking: false }
experiments:
  causal: { limit: 1, lengths: 160, answers: forced }
  niah: { maxNewTokens: 30, evalLimit: 3 }
  musique: { limit: 3 }
  babilong: { limit: 4 }
