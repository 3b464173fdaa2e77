openapi: 3.1.0
info:
  title: '{{product}} Legacy API'
  version: v3
  description: |-
    Publish, install and configure addons, and read the base projects of Aldryn applications.

    # Unknown details

    A dagger (†) marks a place where a format, a unit, a set of values or the fields of a body are not
    documented. An example of `{}` stands for such a body.
  termsOfService: '{{urls.terms}}'
  contact:
    name: '{{product}} support'
    email: '{{support.email}}'

servers:
  - url: '{{api.legacy}}'

security:
  - Token: []

tags:
  - name: addons
    x-displayName: Addons
    description: >-
      An addon is a Python package, wrapped so that the Control Panel can install, configure and upgrade
      it in an Aldryn application.
  - name: addon-versions
    x-displayName: Addon versions
    description: Each upload of an addon is a version, which is offered through release channels.
  - name: addon-release-channels
    x-displayName: Addon release channels
    description: >-
      Release channels sort an addon's versions by stability: Alpha, Beta and Stable, or channels of the
      addon's own.
  - name: addon-collaborators
    x-displayName: Addon collaborators
    description: >-
      A collaborator can install a private addon. With `can_write`, they can also change its settings
      and collaborators, and upload versions.
  - name: applications
    x-displayName: Legacy applications
    description: >-
      The Aldryn side of an application: its base project, and the installing and configuring of its addons.
  - name: installed-addons
    x-displayName: Installed addons
    description: The addons that an application has, with their versions and settings.
  - name: environments
    x-displayName: Legacy environments
    description: 'The Aldryn side of an environment: its sharing URL and its commits.'
  - name: organisations
    x-displayName: Legacy organisations
    description: Organisations by name and UUID alone. The IAM API has their other fields.
  - name: base-projects
    x-displayName: Base projects
    description: A base project is the versioned base image on which an Aldryn application is built.
  - name: base-project-versions
    x-displayName: Base project versions
    description: The releases of each base project.
  - name: base-project-release-channels
    x-displayName: Base project release channels
    description: The channels through which an application receives versions of its base project.

paths:
  /addons/:
    $ref: ./legacy/addons.yaml#/paths/collection
  /addons/{uuid}/:
    $ref: ./legacy/addons.yaml#/paths/item
  /addons/{uuid}/includes/:
    $ref: ./legacy/addons.yaml#/paths/includes
  /addons/{uuid}/publish/:
    $ref: ./legacy/addons.yaml#/paths/publish
  /addons/{uuid}/transfer/:
    $ref: ./legacy/addons.yaml#/paths/transfer
  /addons/{uuid}/upload/:
    $ref: ./legacy/addons.yaml#/paths/upload
  /addon-versions/:
    $ref: ./legacy/addon-versions.yaml#/paths/collection
  /addon-versions/{uuid}/:
    $ref: ./legacy/addon-versions.yaml#/paths/item
  /addon-release-channels/:
    $ref: ./legacy/addon-release-channels.yaml#/paths/collection
  /addon-release-channels/{uuid}/:
    $ref: ./legacy/addon-release-channels.yaml#/paths/item
  /addon-collaborators/:
    $ref: ./legacy/addon-collaborators.yaml#/paths/collection
  /addon-collaborators/{uuid}/:
    $ref: ./legacy/addon-collaborators.yaml#/paths/item
  /applications/:
    $ref: ./legacy/applications.yaml#/paths/collection
  /applications/{uuid}/:
    $ref: ./legacy/applications.yaml#/paths/item
  /applications/{uuid}/addon-form/:
    $ref: ./legacy/applications.yaml#/paths/addon-form
  /applications/{uuid}/addons/configure/:
    $ref: ./legacy/applications.yaml#/paths/addons-configure
  /applications/{uuid}/addons/install/:
    $ref: ./legacy/applications.yaml#/paths/addons-install
  /applications/{uuid}/addons/uninstall/:
    $ref: ./legacy/applications.yaml#/paths/addons-uninstall
  /applications/{uuid}/annotations/:
    $ref: ./legacy/applications.yaml#/paths/annotations
  /applications/{uuid}/recent-asynchronous-tasks/:
    $ref: ./legacy/applications.yaml#/paths/recent-asynchronous-tasks
  /installed-addons/:
    $ref: ./legacy/installed-addons.yaml#/paths/collection
  /installed-addons/{uuid}/:
    $ref: ./legacy/installed-addons.yaml#/paths/item
  /environments/:
    $ref: ./legacy/environments.yaml#/paths/collection
  /environments/{uuid}/:
    $ref: ./legacy/environments.yaml#/paths/item
  /environments/{uuid}/commits/:
    $ref: ./legacy/environments.yaml#/paths/commits
  /organisations/:
    $ref: ./legacy/organisations.yaml#/paths/collection
  /organisations/{uuid}/:
    $ref: ./legacy/organisations.yaml#/paths/item
  /base-projects/:
    $ref: ./legacy/base-projects.yaml#/paths/collection
  /base-projects/{uuid}/:
    $ref: ./legacy/base-projects.yaml#/paths/item
  /base-project-versions/:
    $ref: ./legacy/base-project-versions.yaml#/paths/collection
  /base-project-versions/{uuid}/:
    $ref: ./legacy/base-project-versions.yaml#/paths/item
  /base-project-release-channels/:
    $ref: ./legacy/base-project-release-channels.yaml#/paths/collection
  /base-project-release-channels/{uuid}/:
    $ref: ./legacy/base-project-release-channels.yaml#/paths/item

components:
  securitySchemes:
    Token:
      $ref: ./shared/security.yaml#/components/securitySchemes/Token
