# Mine
- id: mine
  alias: Mine
  triggers: []
  actions: []
- id: brain_f3185bd8d73a
  alias: Turn Porch on at 18:40 on weekdays, but not on Fridays
  description: Proposed by brAIn on 2026-08-22. You turned Porch on at about 18:40
    on 10 of the last 11 weekdays, give or take 3 minutes.
  triggers:
  - trigger: time
    at: '18:40:00'
  conditions:
  - condition: time
    weekday:
    - mon
    - tue
    - wed
    - thu
  actions:
  - action: light.turn_on
    target:
      entity_id: light.porch
  mode: single
- id: brain_4d4fb7013df8
  alias: Turn Shed on at 12:10 on weekdays
  description: Proposed by brAIn on 2026-08-22. You turned Shed on at about 12:10
    on 10 of the last 11 weekdays, give or take 3 minutes.
  triggers:
  - trigger: time
    at: '12:10:00'
  conditions:
  - condition: time
    weekday:
    - mon
    - tue
    - wed
    - thu
    - fri
  actions:
  - action: light.turn_on
    target:
      entity_id: light.shed
  mode: single
- id: brain_7d6bd5e2b008
  alias: Turn Extractor off again after 10 minutes, between 06:00 and 23:00
  description: Proposed by brAIn on 2026-08-31. You turned Extractor off again after
    about 10 minutes, give or take 2 minutes, on 37 of the last 37 occasions.
  triggers:
  - trigger: state
    entity_id: switch.extractor
    from: 'off'
    to: 'on'
    for: 00:10:00
  conditions:
  - condition: time
    after: 06:00:00
    before: '23:00:00'
  actions:
  - action: switch.turn_off
    target:
      entity_id: switch.extractor
  mode: single
- id: brain_352c46fc2ef0
  alias: Turn Hall on when Front door closes, between 14:00 and 22:00
  description: Proposed by brAIn on 2026-08-31. You turned Hall on within 5 minutes
    on 37 of the last 37 occasions that it would have run.
  triggers:
  - trigger: state
    entity_id: binary_sensor.front_door
    from: 'on'
    to: 'off'
  conditions:
  - condition: time
    after: '14:00:00'
    before: '22:00:00'
  actions:
  - action: light.turn_on
    target:
      entity_id: light.hall
  mode: single
- id: brain_1b88badf12c1
  alias: Turn Dusk on 19 minutes before sunset every day
  description: Proposed by brAIn on 2026-09-30. You turned Dusk on 19 minutes before
    sunset on 37 of the last 60 days, give or take a minute.
  triggers:
  - trigger: sun
    event: sunset
    offset: -00:19:00
  conditions: []
  actions:
  - action: light.turn_on
    target:
      entity_id: light.dusk
  mode: single
