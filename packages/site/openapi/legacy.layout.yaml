title: Legacy API
introduction: |
  Addons and base projects, which belong to the Aldryn framework. Aldryn is still supported, but is
  not meant for new applications.

  The applications, environments and organisations here are those of the other APIs, seen with the
  fields that only Aldryn needs.

  ## Unknown details

  A dagger (†) marks a place where a format, a unit, a set of values or the fields of a body are not
  documented. An example of `{}` stands for such a body.

groups:
  - title: Publishing addons
    resources:
      - addons
      - addon-versions
      - addon-release-channels
      - addon-collaborators
  - title: Aldryn applications
    resources:
      - applications
      - installed-addons
      - environments
      - organisations
  - title: Base images
    resources:
      - base-projects
      - base-project-versions
      - base-project-release-channels
