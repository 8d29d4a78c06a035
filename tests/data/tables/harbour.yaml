name: Harbour trouble
description: ''
formula: 1d6
replacement: true
results:
  - type: text
    range:
      - 1
      - 2
    name: ''
    description: <p>Fog on the quay</p>
    documentUuid: null
    drawn: false
  - range: [3, 3]
    description: Tullaren vill ha mutor
  - range: [4, 5]
    name: Részeg révkalauz
  - range: [6, 6]
    description: >-
      <p>Rats,
      hundreds of them</p>
