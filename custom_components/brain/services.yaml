run_checks:

replay:
  fields:
    entity_id:
      example: automation.porch_light
      selector:
        entity:
          filter:
            domain: automation
    automation:
      example: '{"triggers": [{"trigger": "time", "at": "18:40:00"}]}'
      selector:
        object:
    days:
      default: 30
      selector:
        number:
          min: 1
          max: 30
          mode: box

list_proposals:

list_findings:

list_checks:

remember:
  fields:
    text:
      required: true
      example: The shed is unheated on purpose.
      selector:
        text:

design_scenes:
  fields:
    area_id:
      required: true
      selector:
        area:

list_edits:

undo:
  fields:
    edit_id:
      selector:
        text:

intent:
  fields:
    sentence:
      required: true
      example: Tell me when the front door opens
      selector:
        text:

analyse:
  fields:
    question:
      example: Why is the bedroom colder than it used to be?
      selector:
        text:
          multiline: true

rehearse:
  fields:
    confirm:
      default: false
      selector:
        boolean:

report:
  fields:
    hide_names:
      default: false
      selector:
        boolean:
