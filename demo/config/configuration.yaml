# No default_config: it scans the network and calls the internet.
# The name, place and time zone are in .storage/core.config, the address in .storage/http.
assist_pipeline:
conversation:
frontend:
history:
logbook:
sun:

# Core looks for two system libraries that a house without cameras or speech does not need.
logger:
  default: warning
  filters:
    haffmpeg.core: ["FFmpeg fails"]
    haffmpeg.tools: ["Error starting FFmpeg"]
    homeassistant.components.camera.img_util: ["Error loading libturbojpeg"]

recorder:
  purge_keep_days: 60

automation: !include automations.yaml
script: !include scripts.yaml
scene: !include scenes.yaml
