# For `redocly lint packages/site/dist/api/*/openapi.json`, which the tests run too.
extends: [recommended]
telemetry: 'off'
rules:
  # The platform's paths end with a slash.
  no-path-trailing-slash: 'off'
  # A hosted API has terms of service, which each description links to, and no licence.
  info-license: 'off'
