openapi: 3.1.0
info:
  title: puzzled
  version: 0.1.0
paths: {}
