models:
  plain reader: {model: none}
  wary reader: {model: none, pipeline: single, tracker: cascade, decoding: constrained, shots: 0, confidence: 0.9}
