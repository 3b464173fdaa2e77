openapi: 3.1.0
info:
  title: '{{product}} Apps API'
  version: v3
  description: |-
    Create, deploy and operate applications, with their environments, domains, services, backups and
    repositories. Invoices and charges are here too.

    # Unknown details

    A dagger (†) marks a place where a format, a unit, a set of values or the fields of a body are not
    documented. An example of `{}` stands for such a body.
  termsOfService: '{{urls.terms}}'
  contact:
    name: '{{product}} support'
    email: '{{support.email}}'

servers:
  - url: '{{api.apps}}'

security:
  - Token: []

tags:
  - name: applications
    x-displayName: Applications
    description: >-
      An application is a Git repository with its environments, services and subscription. It belongs
      to one organisation and runs in one region.
  - name: app-templates
    x-displayName: Application templates
    description: >-
      A template is the starting point of a new application: code for one stack, with the services and
      release commands that it needs.
  - name: application-collaborators
    x-displayName: Collaborators
    description: >-
      A collaborator is a member of an organisation who has been given access to one of its applications.
      Admins reach every application without being added.
  - name: application-activities
    x-displayName: Activity
    description: The read-only history of who did what to an application, and when.
  - name: environments
    x-displayName: Environments
    description: >-
      An environment is one running copy of an application, with its own branch, containers, variables
      and services. An application starts with `test` and `live`.
  - name: environment-variables
    x-displayName: Environment variables
    description: >-
      Variables configure one environment. They are absent while the image is built, and a change takes
      effect at the next deployment.
  - name: environment-metric-metadata
    x-displayName: Metric metadata
    description: The metrics that an environment can report, and how to chart each one.
  - name: deployments
    x-displayName: Deployments
    description: >-
      A deployment builds an environment's branch into an image, runs the release commands, starts new
      containers and moves traffic to them. If a step fails, the old containers go on serving.
  - name: builds
    x-displayName: Builds
    description: >-
      A build turns one commit into a Docker image. Deployments start builds when they need them.
  - name: domains
    x-displayName: Domains
    description: >-
      Every environment has a fixed platform domain, and can be given your own. Changes take effect at
      the next deployment.
  - name: cronjobs
    x-displayName: Cron jobs
    description: >-
      A cron job runs a command in one environment on a schedule. Not every plan includes them. Their
      lists are paged with `limit` and `offset`.
  - name: services
    x-displayName: Services
    description: >-
      The kinds of database, storage, search engine and message queue that you can add to an environment.
      They vary by region.
  - name: service-instances
    x-displayName: Service instances
    description: >-
      A service instance is one environment's own database, bucket, search index or queue. It is provisioned,
      then attached, which passes its address to the application in environment variables.
  - name: backups
    x-displayName: Backups
    description: >-
      A backup holds an environment's databases and media storage, but never its code. It is set off by
      one of six triggers: `MANUAL`, `DEPLOYMENT`, `SCHEDULE`, `UPLOAD`, `MAINTENANCE` or `RESTORE`.
  - name: service-instance-backups
    x-displayName: Service instance backups
    description: >-
      The part of a backup that holds one service instance: a database dump, or an archive of media.
  - name: backup-downloads
    x-displayName: Backup downloads
    description: A download prepares a backup's files so that you can fetch them.
  - name: backup-download-service-instances
    x-displayName: Backup download files
    description: The file of one service instance within a backup download.
  - name: backup-restores
    x-displayName: Backup restores
    description: >-
      A restore overwrites service instances with the contents of a backup. They may be in another environment
      or application.
  - name: service-instance-backup-restores
    x-displayName: Service instance restores
    description: The part of a restore that overwrites one service instance.
  - name: scheduled-backup-configurations
    x-displayName: Backup schedules
    description: The schedules on which environments are backed up automatically.
  - name: backup-retention-configurations
    x-displayName: Backup retention policies
    description: The policies that decide how long backups are kept.
  - name: repositories
    x-displayName: Repositories
    description: >-
      A repository holds an application's code, on the platform's Git server or on another host. The platform
      keeps a clone of it to build from.
  - name: webhooks
    x-displayName: Webhooks
    description: >-
      A webhook lets your Git host tell the platform about a push, so that it pulls the new commits at
      once.
  - name: patches
    x-displayName: Patches
    description: >-
      A patch is a prepared change to an environment's code. It can be applied once, and only when it
      has become available.
  - name: container-registries
    x-displayName: Container registries
    description: >-
      Credentials for private Docker registries, kept for each organisation, so that a Dockerfile can
      start from a private image.
  - name: regions
    x-displayName: Regions
    description: >-
      A region is one cloud vendor in one place, either shared or dedicated to an organisation.
  - name: container-specifications
    x-displayName: Container specifications
    description: The sizes in which containers are available.
  - name: maintenance-runs
    x-displayName: Maintenance runs
    description: >-
      Disruptive work on an application, such as a move to another region, waits for its weekly maintenance
      window. You can bring a run forward, skip it or cancel it.
  - name: invoices
    x-displayName: Invoices
    description: >-
      An organisation's invoices. If a charge fails, it is tried again 1, 3, 7 and 14 days after the first
      attempt, and the last of those is final.
  - name: invoice-items
    x-displayName: Invoice items
    description: The lines of an invoice.
  - name: charges
    x-displayName: Charges
    description: A charge is one attempt to collect payment for an invoice.
  - name: countries
    x-displayName: Countries
    description: The countries that a billing address can be in.
  - name: licenses
    x-displayName: Licences
    description: >-
      The software licences that the platform knows, such as those under which addons are published.

paths:
  /applications/:
    $ref: ./apps/applications.yaml#/paths/collection
  /applications/{uuid}/:
    $ref: ./apps/applications.yaml#/paths/item
  /applications/{uuid}/avatar/:
    $ref: ./apps/applications.yaml#/paths/avatar
  /applications/{uuid}/screenshot/:
    $ref: ./apps/applications.yaml#/paths/screenshot
  /applications/{uuid}/copy/:
    $ref: ./apps/applications.yaml#/paths/copy
  /applications/{uuid}/transfer/:
    $ref: ./apps/applications.yaml#/paths/transfer
  /applications/{uuid}/migrate-to-external-repository/:
    $ref: ./apps/applications.yaml#/paths/migrate-to-external-repository
  /app-templates/:
    $ref: ./apps/app-templates.yaml#/paths/collection
  /app-templates/{uuid}/:
    $ref: ./apps/app-templates.yaml#/paths/item
  /application-collaborators/:
    $ref: ./apps/application-collaborators.yaml#/paths/collection
  /application-collaborators/{uuid}/:
    $ref: ./apps/application-collaborators.yaml#/paths/item
  /application-activities/:
    $ref: ./apps/application-activities.yaml#/paths/collection
  /application-activities/{uuid}/:
    $ref: ./apps/application-activities.yaml#/paths/item
  /environments/:
    $ref: ./apps/environments.yaml#/paths/collection
  /environments/{uuid}/:
    $ref: ./apps/environments.yaml#/paths/item
  /environments/{uuid}/copy/:
    $ref: ./apps/environments.yaml#/paths/copy
  /environments/{uuid}/stop/:
    $ref: ./apps/environments.yaml#/paths/stop
  /environments/{uuid}/logs/:
    $ref: ./apps/environments.yaml#/paths/logs
  /environments/{uuid}/logs_occurrence/:
    $ref: ./apps/environments.yaml#/paths/logs-occurrence
  /environments/{uuid}/metrics/:
    $ref: ./apps/environments.yaml#/paths/metrics
  /environments/{uuid}/commits/:
    $ref: ./apps/environments.yaml#/paths/commits
  /environment-variables/:
    $ref: ./apps/environment-variables.yaml#/paths/collection
  /environment-variables/{uuid}/:
    $ref: ./apps/environment-variables.yaml#/paths/item
  /environment-variables/{uuid}/move_after/:
    $ref: ./apps/environment-variables.yaml#/paths/move-after
  /environment-variables/{uuid}/move_before/:
    $ref: ./apps/environment-variables.yaml#/paths/move-before
  /environment-metric-metadata/:
    $ref: ./apps/environment-metric-metadata.yaml#/paths/collection
  /environment-metric-metadata/{uuid}/:
    $ref: ./apps/environment-metric-metadata.yaml#/paths/item
  /deployments/:
    $ref: ./apps/deployments.yaml#/paths/collection
  /deployments/bulk_deploy/:
    $ref: ./apps/deployments.yaml#/paths/bulk-deploy
  /deployments/{uuid}/:
    $ref: ./apps/deployments.yaml#/paths/item
  /deployments/{uuid}/environment-variables/:
    $ref: ./apps/deployments.yaml#/paths/environment-variables
  /deployments/{uuid}/logs/:
    $ref: ./apps/deployments.yaml#/paths/logs
  /builds/:
    $ref: ./apps/builds.yaml#/paths/collection
  /builds/{uuid}/:
    $ref: ./apps/builds.yaml#/paths/item
  /builds/{uuid}/cloudevent/:
    $ref: ./apps/builds.yaml#/paths/cloudevent
  /domains/:
    $ref: ./apps/domains.yaml#/paths/collection
  /domains/{uuid}/:
    $ref: ./apps/domains.yaml#/paths/item
  /domains/{uuid}/action/{domain_action}/:
    $ref: ./apps/domains.yaml#/paths/action
  /domains/{uuid}/make-primary/:
    $ref: ./apps/domains.yaml#/paths/make-primary
  /domains/{uuid}/toggle-redirect/:
    $ref: ./apps/domains.yaml#/paths/toggle-redirect
  /domains/{uuid}/transfer/:
    $ref: ./apps/domains.yaml#/paths/transfer
  /cronjobs/:
    $ref: ./apps/cronjobs.yaml#/paths/collection
  /cronjobs/{uuid}/:
    $ref: ./apps/cronjobs.yaml#/paths/item
  /cronjobs/{uuid}/logs/:
    $ref: ./apps/cronjobs.yaml#/paths/logs
  /services/:
    $ref: ./apps/services.yaml#/paths/collection
  /services/{uuid}/:
    $ref: ./apps/services.yaml#/paths/item
  /service-instances/:
    $ref: ./apps/service-instances.yaml#/paths/collection
  /service-instances/{uuid}/:
    $ref: ./apps/service-instances.yaml#/paths/item
  /service-instances/{uuid}/attach/:
    $ref: ./apps/service-instances.yaml#/paths/attach
  /service-instances/{uuid}/detach/:
    $ref: ./apps/service-instances.yaml#/paths/detach
  /service-instances/{uuid}/provision/:
    $ref: ./apps/service-instances.yaml#/paths/provision
  /backups/:
    $ref: ./apps/backups.yaml#/paths/collection
  /backups/upload/:
    $ref: ./apps/backups.yaml#/paths/upload
  /backups/{uuid}/:
    $ref: ./apps/backups.yaml#/paths/item
  /service-instance-backups/:
    $ref: ./apps/service-instance-backups.yaml#/paths/collection
  /service-instance-backups/{uuid}/:
    $ref: ./apps/service-instance-backups.yaml#/paths/item
  /backup-downloads/:
    $ref: ./apps/backup-downloads.yaml#/paths/collection
  /backup-downloads/{uuid}/:
    $ref: ./apps/backup-downloads.yaml#/paths/item
  /backup-download-service-instances/:
    $ref: ./apps/backup-download-service-instances.yaml#/paths/collection
  /backup-download-service-instances/{uuid}/:
    $ref: ./apps/backup-download-service-instances.yaml#/paths/item
  /backup-restores/:
    $ref: ./apps/backup-restores.yaml#/paths/collection
  /backup-restores/{uuid}/:
    $ref: ./apps/backup-restores.yaml#/paths/item
  /service-instance-backup-restores/:
    $ref: ./apps/service-instance-backup-restores.yaml#/paths/collection
  /service-instance-backup-restores/{uuid}/:
    $ref: ./apps/service-instance-backup-restores.yaml#/paths/item
  /scheduled-backup-configurations/:
    $ref: ./apps/scheduled-backup-configurations.yaml#/paths/collection
  /scheduled-backup-configurations/{uuid}/:
    $ref: ./apps/scheduled-backup-configurations.yaml#/paths/item
  /backup-retention-configurations/:
    $ref: ./apps/backup-retention-configurations.yaml#/paths/collection
  /backup-retention-configurations/{uuid}/:
    $ref: ./apps/backup-retention-configurations.yaml#/paths/item
  /repositories/:
    $ref: ./apps/repositories.yaml#/paths/collection
  /repositories/{uuid}/:
    $ref: ./apps/repositories.yaml#/paths/item
  /repositories/{uuid}/check/:
    $ref: ./apps/repositories.yaml#/paths/check
  /repositories/{uuid}/commits/:
    $ref: ./apps/repositories.yaml#/paths/commits
  /repositories/{uuid}/endpoint/:
    $ref: ./apps/repositories.yaml#/paths/endpoint
  /repositories/{uuid}/generate-keypair/:
    $ref: ./apps/repositories.yaml#/paths/generate-keypair
  /repositories/{uuid}/pull/:
    $ref: ./apps/repositories.yaml#/paths/pull
  /repositories/{uuid}/reset-to-origin/:
    $ref: ./apps/repositories.yaml#/paths/reset-to-origin
  /repositories/{uuid}/transfer/:
    $ref: ./apps/repositories.yaml#/paths/transfer
  /repositories/{uuid}/verify/:
    $ref: ./apps/repositories.yaml#/paths/verify
  /webhooks/:
    $ref: ./apps/webhooks.yaml#/paths/collection
  /webhooks/{uuid}/:
    $ref: ./apps/webhooks.yaml#/paths/item
  /webhooks/{uuid}/generate-secret/:
    $ref: ./apps/webhooks.yaml#/paths/generate-secret
  /webhooks/{uuid}/remote-install/:
    $ref: ./apps/webhooks.yaml#/paths/remote-install
  /webhooks/{uuid}/trigger/:
    $ref: ./apps/webhooks.yaml#/paths/trigger
  /patches/:
    $ref: ./apps/patches.yaml#/paths/collection
  /patches/{uuid}/:
    $ref: ./apps/patches.yaml#/paths/item
  /patches/{uuid}/apply/:
    $ref: ./apps/patches.yaml#/paths/apply
  /container-registries/:
    $ref: ./apps/container-registries.yaml#/paths/collection
  /container-registries/{uuid}/:
    $ref: ./apps/container-registries.yaml#/paths/item
  /regions/:
    $ref: ./apps/regions.yaml#/paths/collection
  /regions/{uuid}/:
    $ref: ./apps/regions.yaml#/paths/item
  /container-specifications:
    $ref: ./apps/container-specifications.yaml#/paths/collection
  /maintenance-runs/:
    $ref: ./apps/maintenance-runs.yaml#/paths/collection
  /maintenance-runs/{uuid}/:
    $ref: ./apps/maintenance-runs.yaml#/paths/item
  /maintenance-runs/{uuid}/cancel/:
    $ref: ./apps/maintenance-runs.yaml#/paths/cancel
  /maintenance-runs/{uuid}/run/:
    $ref: ./apps/maintenance-runs.yaml#/paths/run
  /maintenance-runs/{uuid}/skip/:
    $ref: ./apps/maintenance-runs.yaml#/paths/skip
  /invoices/:
    $ref: ./apps/invoices.yaml#/paths/collection
  /invoices/{uuid}/:
    $ref: ./apps/invoices.yaml#/paths/item
  /invoice-items/:
    $ref: ./apps/invoice-items.yaml#/paths/collection
  /invoice-items/{uuid}/:
    $ref: ./apps/invoice-items.yaml#/paths/item
  /charges/:
    $ref: ./apps/charges.yaml#/paths/collection
  /charges/{uuid}/:
    $ref: ./apps/charges.yaml#/paths/item
  /countries/:
    $ref: ./apps/countries.yaml#/paths/collection
  /countries/{uuid}/:
    $ref: ./apps/countries.yaml#/paths/item
  /licenses/:
    $ref: ./apps/licenses.yaml#/paths/collection
  /licenses/{uuid}/:
    $ref: ./apps/licenses.yaml#/paths/item

components:
  securitySchemes:
    Token:
      $ref: ./shared/security.yaml#/components/securitySchemes/Token
  schemas:
    ApplicationSummary:
      $ref: ./apps/applications.yaml#/components/schemas/ApplicationSummary
