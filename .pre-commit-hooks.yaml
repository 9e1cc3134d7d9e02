- id: rungs
  name: rungs check
  description: Checks the graph sizes of the vLLM launches that a commit changes.
  language: node
  entry: rungs check --pass-over
  types: [text]
  require_serial: true
