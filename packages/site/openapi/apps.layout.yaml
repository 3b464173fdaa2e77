title: Apps API
introduction: |
  Create, deploy and operate applications on {{product}}. Most work starts by finding an application
  by its slug, listing its environments and creating a deployment for one of them.

  Changes to variables, domains, cron jobs and services take effect at the next deployment. A field
  or filter named `website` refers to an application.

  ## Unknown details

  A dagger (†) marks a place where a format, a unit, a set of values or the fields of a body are not
  documented. An example of `{}` stands for such a body.

groups:
  - title: Applications
    resources:
      - applications
      - app-templates
      - application-collaborators
      - application-activities
  - title: Environments and deployments
    resources:
      - environments
      - deployments
      - builds
      - environment-variables
      - domains
      - cronjobs
      - environment-metric-metadata
  - title: Databases and other services
    resources:
      - services
      - service-instances
  - title: Backup and restore
    resources:
      - backups
      - service-instance-backups
      - backup-downloads
      - backup-download-service-instances
      - backup-restores
      - service-instance-backup-restores
      - scheduled-backup-configurations
      - backup-retention-configurations
  - title: Code and images
    resources:
      - repositories
      - webhooks
      - patches
      - container-registries
  - title: Platform
    resources:
      - regions
      - container-specifications
      - maintenance-runs
      - countries
      - licenses
  - title: Invoicing
    resources:
      - invoices
      - invoice-items
      - charges
