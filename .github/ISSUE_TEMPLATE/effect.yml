name: The effect or the sensor misbehaves
description: The fold is late, wrong, stuck or missing, or the lid's angle is not found
labels: [bug]
body:
  - type: textarea
    id: what
    attributes:
      label: What you did, what you saw, and what you expected
    validations:
      required: true
  - type: input
    id: machine
    attributes:
      label: The laptop's or phone's model, its system, and `hingewave --version`
    validations:
      required: true
  - type: textarea
    id: doctor
    attributes:
      label: The output of `hingewave doctor`
      description: >-
        On Windows, `.\hingewave doctor | more`. On a Mac,
        `/Applications/Hingewave.app/Contents/MacOS/hingewave doctor`. On Android, tap Copy sensor
        report and paste that; it is a trace too. In a browser, name the browser and its version.
      render: text
    validations:
      required: true
  - type: textarea
    id: trace
    attributes:
      label: A trace
      description: >-
        Run `hingewave record lid.csv --seconds 20`, move the lid as you did, and drop the file here.
        It holds only times and the sensor's readings, and lets us replay your movement exactly.
        Leave this empty if no sensor is found.
