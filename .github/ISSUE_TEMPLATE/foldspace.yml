name: Foldspace misbehaves
description: A fault in the game, on any system or in a browser
labels: [bug]
body:
  - type: textarea
    id: what
    attributes:
      label: What you did, what you saw, and what you expected
      description: A screenshot helps, and so does the file from the menu's Export.
    validations:
      required: true
  - type: input
    id: machine
    attributes:
      label: The machine, its system or browser, and `foldspace --version`
    validations:
      required: true
  - type: textarea
    id: doctor
    attributes:
      label: If the lid or the graphics are at fault, the output of `hingewave doctor`
      render: text
  - type: textarea
    id: trace
    attributes:
      label: If a move of the lid is misread, a trace
      description: >-
        Run `hingewave record lid.csv --seconds 20`, make the move, and drop the file here. It holds
        only times and the sensor's readings.
