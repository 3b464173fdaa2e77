paths:
  collection:
    get:
      operationId: listApplications
      tags: [applications]
      summary: List applications
      description: >-
        Returns the applications that you can reach, in all your organisations. Filter by `slug` to find
        the UUID of one that you know by name.
      parameters:
        - name: organisation
          in: query
          description: Only this organisation's applications.
          schema:
            type: string
            format: uuid
        - name: is_undergoing_maintenance
          in: query
          description: Only applications that are, or are not, under maintenance.
          schema:
            type: boolean
        - name: uuid
          in: query
          description: Only the application with this UUID.
          schema:
            type: string
            format: uuid
        - name: name_search
          in: query
          description: Text to look for in the name.
          schema:
            type: string
        - name: copied_from
          in: query
          description: Only copies of this application.
          schema:
            type: string
            format: uuid
        - name: copy_type
          in: query
          description: Only copies of this kind.
          schema:
            type: string
            enum: [COPY, FORK, MIRROR]
        - name: slug
          in: query
          description: Only the application with this slug.
          schema:
            type: string
        - name: is_mirror
          in: query
          description: Only mirrors, or only applications that are not mirrors.
          schema:
            type: boolean
        - name: has_bugs
          in: query
          description: Only applications that have, or do not have, known bugs.
          schema:
            type: boolean
        - name: requires_migration
          in: query
          description: Only applications that need, or do not need, a migration.
          schema:
            type: boolean
        - name: is_suspended
          in: query
          description: Only applications that are, or are not, suspended.
          schema:
            type: boolean
        - name: tags
          in: query
          description: Only applications with these tags. [†](/api/apps/#unknown-details "Details unknown")
          schema:
            type: string
        - name: o
          in: query
          description: The field to order by. A leading `-` reverses the order.
          schema:
            type: string
            enum: [name, -name, created_at, -created_at]
        - $ref: ../shared/parameters.yaml#/components/parameters/PageNumber
        - $ref: ../shared/parameters.yaml#/components/parameters/PageSize
      responses:
        '200':
          description: A page of applications.
          content:
            application/json:
              schema:
                $ref: '#/components/schemas/ApplicationPage'
              example:
                count: 1
                next: null
                previous: null
                results:
                  - uuid: 3676d55f-8449-4cbe-adfc-614c1b1b62fc
                    slug: my-site
                    name: My site
                    organisation: 3dda443a-e069-45b8-8a7c-2859c519e664
                    region: 960db2ed-8220-4a97-86b9-7775a4269378
                    repository: b3f20355-51f6-448c-a748-9ace9f588f94
                    is_suspended: false
                    suspended_reason: ''
                    is_undergoing_maintenance: false
                    maintenance_reason: ''
                    copy_type: null
                    is_repository_read_only: false
                    release_commands:
                      - label: Migrate the database
                        command: python manage.py migrate
                    has_annotations: false
                    created_at: '2025-01-14T10:02:11Z'
                    tags:
                      - name: team
                        value: web
                    on_free_trial: false
                    free_trial_days_left: null
        '401':
          $ref: ../shared/responses.yaml#/components/responses/Unauthorized

    post:
      operationId: createApplication
      tags: [applications]
      summary: Create an application
      description: >-
        Creates an application from a template or from an existing repository. A template may bring services
        and release commands with it. Nothing runs until you deploy an environment.
      requestBody:
        required: true
        content:
          application/json:
            schema:
              $ref: '#/components/schemas/ApplicationCreation'
            example:
              name: My site
              region: 960db2ed-8220-4a97-86b9-7775a4269378
              app_template: '{{templates.baseUrl}}/django'
              organisation: 3dda443a-e069-45b8-8a7c-2859c519e664
              plan_group: 5cff0777-07bc-43a7-9284-ee136f4f37f9
              branch: main
              release_commands:
                - label: Migrate the database
                  command: python manage.py migrate
              slug: my-site
              tags:
                - name: team
                  value: web
      responses:
        '201':
          description: The new application.
          content:
            application/json:
              schema:
                $ref: '#/components/schemas/ApplicationDetail'
              example: &applicationDetail
                uuid: 3676d55f-8449-4cbe-adfc-614c1b1b62fc
                slug: my-site
                name: My site
                organisation: 3dda443a-e069-45b8-8a7c-2859c519e664
                region: 960db2ed-8220-4a97-86b9-7775a4269378
                repository: b3f20355-51f6-448c-a748-9ace9f588f94
                is_suspended: false
                suspended_reason: ''
                is_undergoing_maintenance: false
                maintenance_reason: ''
                copy_type: null
                is_repository_read_only: false
                release_commands:
                  - label: Migrate the database
                    command: python manage.py migrate
                has_annotations: false
                created_at: '2025-01-14T10:02:11Z'
                tags:
                  - name: team
                    value: web
                on_free_trial: false
                free_trial_days_left: null
                copied_from: null
                screenshot_taken_at: '2025-03-04T09:20:00Z'
                mirrors_count: 0
                upcoming_maintenances_count: 1
                port: 80
                startup_probe_max_retries: 30
                startup_probe_request_timeout: 10
                startup_probe_retry_timeout: 120
                requires_migration: false
                is_locked: false
                features: []
                permissions: []
                can_add_environment: true
        '400':
          description: A dictionary of validation errors.
          content:
            application/json:
              schema:
                $ref: ../shared/schemas.yaml#/components/schemas/ValidationErrors
              example:
                name:
                  - This field is required.
        '401':
          $ref: ../shared/responses.yaml#/components/responses/Unauthorized
        '403':
          description: You may not create this application.
          content:
            application/json:
              schema:
                $ref: ../shared/schemas.yaml#/components/schemas/Error
              example: Forbidden

  item:
    parameters:
      - $ref: '#/components/parameters/ApplicationUuid'

    get:
      operationId: getApplication
      tags: [applications]
      summary: Get an application
      description: >-
        Returns an application with the fields that lists leave out, such as its port, startup probe,
        maintenance window and your permissions.
      responses:
        '200':
          description: The application.
          content:
            application/json:
              schema:
                $ref: '#/components/schemas/ApplicationDetail'
              example: *applicationDetail
        '401':
          $ref: ../shared/responses.yaml#/components/responses/Unauthorized

    put:
      operationId: replaceApplication
      tags: [applications]
      summary: Replace an application
      description: Sets all of an application's settings at once. To change only some, update it instead.
      requestBody:
        required: true
        content:
          application/json:
            schema:
              $ref: '#/components/schemas/ApplicationDetailRequest'
            example:
              name: My site
              release_commands:
                - label: Migrate the database
                  command: python manage.py migrate
              tags:
                - name: team
                  value: web
              port: 80
              startup_probe_max_retries: 30
              startup_probe_request_timeout: 10
              startup_probe_retry_timeout: 120
      responses:
        '200':
          description: The application as it is now.
          content:
            application/json:
              schema:
                $ref: '#/components/schemas/ApplicationDetail'
              example: *applicationDetail
        '400':
          $ref: ../shared/responses.yaml#/components/responses/InvalidRequest
        '401':
          $ref: ../shared/responses.yaml#/components/responses/Unauthorized

    patch:
      operationId: updateApplication
      tags: [applications]
      summary: Update an application
      description: >-
        Changes the settings that you send. Use it to rename an application, edit its release commands
        or give a slow starter more time.
      requestBody:
        required: true
        content:
          application/json:
            schema:
              $ref: '#/components/schemas/ApplicationDetail'
            example:
              startup_probe_max_retries: 60
      responses:
        '200':
          description: The application as it is now.
          content:
            application/json:
              schema:
                $ref: '#/components/schemas/ApplicationDetail'
              example:
                uuid: 3676d55f-8449-4cbe-adfc-614c1b1b62fc
                slug: my-site
                name: My site
                organisation: 3dda443a-e069-45b8-8a7c-2859c519e664
                region: 960db2ed-8220-4a97-86b9-7775a4269378
                repository: b3f20355-51f6-448c-a748-9ace9f588f94
                is_suspended: false
                suspended_reason: ''
                is_undergoing_maintenance: false
                maintenance_reason: ''
                copy_type: null
                is_repository_read_only: false
                release_commands:
                  - label: Migrate the database
                    command: python manage.py migrate
                has_annotations: false
                created_at: '2025-01-14T10:02:11Z'
                tags:
                  - name: team
                    value: web
                on_free_trial: false
                free_trial_days_left: null
                copied_from: null
                screenshot_taken_at: '2025-03-04T09:20:00Z'
                mirrors_count: 0
                upcoming_maintenances_count: 1
                port: 80
                startup_probe_max_retries: 60
                startup_probe_request_timeout: 10
                startup_probe_retry_timeout: 120
                requires_migration: false
                is_locked: false
                features: []
                permissions: []
                can_add_environment: true
        '400':
          $ref: ../shared/responses.yaml#/components/responses/InvalidRequest
        '401':
          $ref: ../shared/responses.yaml#/components/responses/Unauthorized

    delete:
      operationId: deleteApplication
      tags: [applications]
      summary: Delete an application
      description: >-
        Removes an application with all its environments and data. The body must repeat the application's
        name, as a guard against mistakes. No operation brings it back.
      requestBody:
        required: true
        content:
          application/json:
            schema:
              $ref: '#/components/schemas/ApplicationArchive'
            example:
              verify_name: My site
              delete_immediately: false
      responses:
        '204':
          description: The application was removed.
        '400':
          description: '`verify_name` is not the application''s name: "Application name verification failed."'
          content:
            application/json:
              schema:
                $ref: ../shared/schemas.yaml#/components/schemas/Error
              example: Application name verification failed.
        '401':
          $ref: ../shared/responses.yaml#/components/responses/Unauthorized
        '403':
          description: You may not delete this application.
          content:
            application/json:
              schema:
                $ref: ../shared/schemas.yaml#/components/schemas/Error
              example: Forbidden
        '404':
          description: 'There is no such application: "Not found."'
          content:
            application/json:
              schema:
                $ref: ../shared/schemas.yaml#/components/schemas/Error
              example: Not found.

  avatar:
    parameters:
      - $ref: '#/components/parameters/ApplicationUuid'

    put:
      operationId: uploadApplicationAvatar
      tags: [applications]
      summary: Upload an application's avatar
      description: Sets the image that stands for the application in the Control Panel.
      requestBody:
        description: >-
          A file upload. [†](/api/apps/#unknown-details "Details unknown")
        content:
          multipart/form-data:
            schema:
              $ref: ../shared/schemas.yaml#/components/schemas/UndocumentedObject
            example: {}
      responses:
        '200':
          description: The request succeeded. [†](/api/apps/#unknown-details "Details unknown")
          content:
            application/json:
              schema:
                $ref: ../shared/schemas.yaml#/components/schemas/UndocumentedValue
              example: {}
        '401':
          $ref: ../shared/responses.yaml#/components/responses/Unauthorized

    delete:
      operationId: deleteApplicationAvatar
      tags: [applications]
      summary: Delete an application's avatar
      description: Removes the avatar that was uploaded for the application.
      responses:
        '204':
          description: The avatar was removed.
        '401':
          $ref: ../shared/responses.yaml#/components/responses/Unauthorized

  screenshot:
    parameters:
      - $ref: '#/components/parameters/ApplicationUuid'

    put:
      operationId: uploadApplicationScreenshot
      tags: [applications]
      summary: Upload an application's screenshot
      description: Sets a screenshot of your own, which then appears in `custom_screenshots`.
      requestBody:
        description: >-
          A file upload. [†](/api/apps/#unknown-details "Details unknown")
        content:
          multipart/form-data:
            schema:
              $ref: ../shared/schemas.yaml#/components/schemas/UndocumentedObject
            example: {}
      responses:
        '200':
          description: The request succeeded. [†](/api/apps/#unknown-details "Details unknown")
          content:
            application/json:
              schema:
                $ref: ../shared/schemas.yaml#/components/schemas/UndocumentedValue
              example: {}
        '401':
          $ref: ../shared/responses.yaml#/components/responses/Unauthorized

    delete:
      operationId: deleteApplicationScreenshot
      tags: [applications]
      summary: Delete an application's screenshot
      description: Removes the screenshot that was uploaded for the application.
      responses:
        '204':
          description: The screenshot was removed.
        '401':
          $ref: ../shared/responses.yaml#/components/responses/Unauthorized

  copy:
    parameters:
      - $ref: '#/components/parameters/ApplicationUuid'

    post:
      operationId: copyApplication
      tags: [applications]
      summary: Copy an application
      description: >-
        Makes a fork or a mirror. A fork takes the code, history, data and variables, and is independent
        from then on. A mirror shares the original's code but has its own data, billing and access. Choose
        a subscription for the copy afterwards.
      requestBody:
        required: true
        content:
          application/json:
            schema:
              $ref: '#/components/schemas/ApplicationCopy'
            example:
              target_name: My site (Swiss edition)
              target_organisation: 3dda443a-e069-45b8-8a7c-2859c519e664
              type: MIRROR
      responses:
        '200':
          description: The request succeeded. [†](/api/apps/#unknown-details "Details unknown")
          content:
            application/json:
              schema:
                $ref: ../shared/schemas.yaml#/components/schemas/UndocumentedValue
              example: {}
        '400':
          description: 'The copy could not be made: "Can not duplicate the website."'
          content:
            application/json:
              schema:
                $ref: ../shared/schemas.yaml#/components/schemas/Error
              example: Can not duplicate the website.
        '401':
          $ref: ../shared/responses.yaml#/components/responses/Unauthorized

  transfer:
    parameters:
      - $ref: '#/components/parameters/ApplicationUuid'

    post:
      operationId: transferApplication
      tags: [applications]
      summary: Transfer an application
      description: >-
        Moves an application to another organisation that you belong to. Cancel its subscription first,
        which interrupts its service.
      requestBody:
        required: true
        content:
          application/json:
            schema:
              $ref: '#/components/schemas/ApplicationTransfer'
            example:
              organisation: a64d50d0-6130-474a-9d89-4773a4533b68
      responses:
        '200':
          description: The request succeeded. [†](/api/apps/#unknown-details "Details unknown")
          content:
            application/json:
              schema:
                $ref: ../shared/schemas.yaml#/components/schemas/UndocumentedValue
              example: {}
        '400':
          description: 'The application cannot be moved: "Transfer not allowed."'
          content:
            application/json:
              schema:
                $ref: ../shared/schemas.yaml#/components/schemas/Error
              example: Transfer not allowed.
        '401':
          $ref: ../shared/responses.yaml#/components/responses/Unauthorized

  migrate-to-external-repository:
    parameters:
      - $ref: '#/components/parameters/ApplicationUuid'

    post:
      operationId: migrateToExternalRepository
      tags: [applications]
      summary: Migrate to an external repository
      description: >-
        Moves an application from the platform's Git server to a repository hosted elsewhere. Push your
        branches there first. The move is one-way.
      requestBody:
        description: An object. [†](/api/apps/#unknown-details "Details unknown")
        content:
          application/json:
            schema:
              $ref: ../shared/schemas.yaml#/components/schemas/UndocumentedObject
            example: {}
      responses:
        '200':
          description: The request succeeded. [†](/api/apps/#unknown-details "Details unknown")
          content:
            application/json:
              schema:
                $ref: ../shared/schemas.yaml#/components/schemas/UndocumentedValue
              example: {}
        '401':
          $ref: ../shared/responses.yaml#/components/responses/Unauthorized

components:
  parameters:
    ApplicationUuid:
      name: uuid
      in: path
      required: true
      description: The UUID of the application.
      schema:
        type: string
        format: uuid
      example: 3676d55f-8449-4cbe-adfc-614c1b1b62fc

  schemas:
    Tag:
      type: object
      description: A label of your own, as a name and a value.
      properties:
        name:
          type: string
          maxLength: 128
          description: The name of the tag.
        value:
          type: string
          maxLength: 256
          description: The value of the tag.

    ReleaseCommand:
      type: object
      description: >-
        A command that runs during each deployment, after the build and before the new containers start.
        If it fails, so does the deployment.
      properties:
        label:
          type: string
          description: What to call the command.
        command:
          type: string
          description: The command line to run.

    ApplicationSummary:
      type: object
      description: The few fields that identify an application. [†](/api/apps/#unknown-details "Details unknown")
      properties:
        name:
          type: string
          maxLength: 255
          description: The name of the application.
        slug:
          type: string
          pattern: ^[-a-zA-Z0-9_]+$
          minLength: 1
          maxLength: 255
          description: The slug of the application.
        organisation:
          type: string
          format: uuid
          description: The organisation that owns it.

    Application:
      type: object
      description: An application, as lists show it.
      properties:
        uuid:
          type: string
          format: uuid
          description: The application's identifier.
          readOnly: true
        slug:
          type: string
          pattern: ^[-a-zA-Z0-9_]+$
          minLength: 1
          maxLength: 255
          description: The short name that the CLI and the Git URL use.
          readOnly: true
        name:
          type: string
          minLength: 1
          maxLength: 255
          description: The name shown in the Control Panel.
        organisation:
          type: string
          format: uuid
          description: The organisation that owns the application.
          readOnly: true
        region:
          type: string
          format: uuid
          description: The region in which it runs.
          readOnly: true
        repository:
          type: string
          format: uuid
          description: The repository that holds its code.
          readOnly: true
        screenshots:
          description: The screenshots taken by the platform. [†](/api/apps/#unknown-details "Details unknown")
          readOnly: true
        custom_screenshots:
          description: The screenshots that you uploaded. [†](/api/apps/#unknown-details "Details unknown")
          readOnly: true
        avatars:
          description: The application's avatar images. [†](/api/apps/#unknown-details "Details unknown")
          readOnly: true
        is_suspended:
          type: boolean
          description: Whether the application is suspended.
          readOnly: true
        suspended_reason:
          type: string
          description: Why it is suspended.
          readOnly: true
        is_undergoing_maintenance:
          type: boolean
          description: Whether maintenance is in progress.
          readOnly: true
        maintenance_reason:
          type: string
          description: Why it is under maintenance.
          readOnly: true
        copy_type:
          type: [string, 'null']
          enum: [COPY, FORK, MIRROR, null]
          description: How it was made from another application, if it was.
          readOnly: true
        is_repository_read_only:
          type: boolean
          description: Whether the platform is unable to write to the repository.
          readOnly: true
        release_commands:
          type: array
          items:
            $ref: '#/components/schemas/ReleaseCommand'
          description: The commands that each deployment runs, in order.
        has_annotations:
          type: boolean
          description: Whether the application has annotations, which the legacy API lists.
          readOnly: true
        updates_available:
          description: The updates that are available to it. [†](/api/apps/#unknown-details "Details unknown")
          readOnly: true
        created_at:
          type: string
          format: date-time
          description: When it was created.
          readOnly: true
        active_subscription:
          description: The subscription that is in force. [†](/api/apps/#unknown-details "Details unknown")
          readOnly: true
        tags:
          type: array
          items:
            $ref: '#/components/schemas/Tag'
          maxItems: 50
          description: Your labels for the application.
        on_free_trial:
          type: boolean
          description: Whether it is on a free trial.
          readOnly: true
        free_trial_days_left:
          type: [integer, 'null']
          description: The days that remain of the trial.
          readOnly: true

    ApplicationDetail:
      description: An application with its settings, as it is returned on its own.
      allOf:
        - $ref: '#/components/schemas/Application'
        - type: object
          properties:
            copied_from:
              type: [string, 'null']
              format: uuid
              description: The application from which this one was copied.
              readOnly: true
            screenshot_taken_at:
              type: [string, 'null']
              format: date-time
              description: When the latest screenshot was taken.
              readOnly: true
            maintenance_window_start:
              description: When the weekly maintenance window opens. [†](/api/apps/#unknown-details "Details unknown")
            maintenance_window_duration:
              description: How long the maintenance window lasts. [†](/api/apps/#unknown-details "Details unknown")
            unconfirmed_subscription:
              description: A subscription that is not yet confirmed. [†](/api/apps/#unknown-details "Details unknown")
              readOnly: true
            support_level:
              description: The level of support that the application has. [†](/api/apps/#unknown-details "Details unknown")
              readOnly: true
            mirrors_count:
              type: integer
              description: How many mirrors it has.
              readOnly: true
            upcoming_maintenances_count:
              type: integer
              description: How many maintenance runs are upcoming.
              readOnly: true
            port:
              type: integer
              minimum: 0
              maximum: 2147483647
              description: The port on which its containers serve HTTP.
            startup_probe_max_retries:
              type: integer
              minimum: 1
              maximum: 1000
              description: How many times a new container is probed before the deployment fails.
            startup_probe_request_timeout:
              type: integer
              minimum: 1
              maximum: 60
              description: The timeout of each probe request, in seconds.
            startup_probe_retry_timeout:
              type: integer
              minimum: 1
              maximum: 600
              description: The timeout for retrying the probe, in seconds.
            requires_migration:
              type: boolean
              description: Whether the application has to be migrated.
              readOnly: true
            requires_migration_to:
              description: Where it has to be migrated to. [†](/api/apps/#unknown-details "Details unknown")
              readOnly: true
            is_locked:
              type: boolean
              description: Whether it is locked.
              readOnly: true
            features:
              type: array
              items: {}
              description: The features that it has. [†](/api/apps/#unknown-details "Details unknown")
              readOnly: true
            permissions:
              type: array
              items: {}
              description: What you may do with it. [†](/api/apps/#unknown-details "Details unknown")
              readOnly: true
            can_add_environment:
              type: boolean
              description: Whether another environment can be added.
              readOnly: true

    Container:
      type: object
      description: One kind of container that an application runs.
      properties:
        spec:
          description: The container specification, which sets memory and CPU. [†](/api/apps/#unknown-details "Details unknown")
        type:
          type: string
          description: The kind of container. [†](/api/apps/#unknown-details "Details unknown")
        command:
          type: string
          description: The command that the container runs.
        replicas:
          type: integer
          minimum: 0
          maximum: 2147483647
          default: 1
          description: How many of these containers to run.

    BillableServiceOrder:
      type: object
      description: A billable service to subscribe to.
      properties:
        plan:
          type: string
          format: uuid
          description: The billable service plan.
        quantity:
          type: integer
          minimum: 0
          maximum: 2147483647
          description: How many units to subscribe to.

    ApplicationCreation:
      type: object
      description: A new application.
      required: [name, organisation]
      properties:
        name:
          type: string
          minLength: 1
          maxLength: 255
          description: The name shown in the Control Panel.
        region:
          type: string
          format: uuid
          description: The region in which to run it.
        app_template:
          type: string
          description: The template to start from.
          writeOnly: true
        organisation:
          type: string
          format: uuid
          description: The organisation that will own it.
        plan_group:
          type: string
          format: uuid
          description: The plan group, from the billing API.
          writeOnly: true
        repository:
          type: string
          format: uuid
          description: An existing repository to use.
        branch:
          type: string
          minLength: 1
          default: main
          description: The branch that its environments track.
          writeOnly: true
        repository_prepopulated:
          type: boolean
          description: Whether the repository already holds the application's code.
          writeOnly: true
        release_commands:
          type: array
          items:
            $ref: '#/components/schemas/ReleaseCommand'
          description: The commands that each deployment runs, in order.
        slug:
          type: string
          pattern: ^[-a-zA-Z0-9_]+$
          minLength: 1
          maxLength: 255
          description: The short name that the CLI and the Git URL use.
        tags:
          type: array
          items:
            $ref: '#/components/schemas/Tag'
          maxItems: 50
          description: Your labels for the application.
        disk:
          type: integer
          minimum: 0
          maximum: 2147483647
          description: The storage allowance. [†](/api/apps/#unknown-details "Details unknown")
          writeOnly: true
        transfer:
          type: integer
          minimum: 0
          maximum: 2147483647
          description: The data transfer allowance. [†](/api/apps/#unknown-details "Details unknown")
          writeOnly: true
        container_structure:
          type: array
          items:
            $ref: '#/components/schemas/Container'
          description: The containers to run.
          writeOnly: true
        billable_service_subscriptions:
          type: array
          items:
            $ref: '#/components/schemas/BillableServiceOrder'
          description: The billable services to subscribe to.
          writeOnly: true

    ApplicationArchive:
      type: object
      description: The confirmation of a deletion.
      required: [verify_name]
      properties:
        verify_name:
          type: string
          description: The application's name, exactly as it is written.
        delete_immediately:
          type: boolean
          default: false
          description: Delete the application at once instead of archiving it.

    ApplicationCopy:
      type: object
      description: Where and how to copy an application.
      required: [target_name]
      properties:
        target_name:
          type: string
          minLength: 1
          maxLength: 255
          description: The name of the copy.
        target_organisation:
          type: string
          format: uuid
          description: The organisation that will own the copy.
        type:
          type: string
          enum: [FORK, MIRROR]
          description: >-
            `FORK` makes an independent application. `MIRROR` makes one that keeps running the original's
            code.

    ApplicationTransfer:
      type: object
      description: The new owner of an application.
      required: [organisation]
      properties:
        organisation:
          type: string
          format: uuid
          description: The organisation to move it to.

    ApplicationPage:
      description: One page of results.
      allOf:
        - $ref: ../shared/schemas.yaml#/components/schemas/Page
        - type: object
          required: [results]
          properties:
            results:
              type: array
              description: The items on this page.
              items:
                $ref: '#/components/schemas/Application'

    ApplicationDetailRequest:
      description: An application as it is sent whole, with the fields that cannot be left out.
      allOf:
        - $ref: '#/components/schemas/ApplicationDetail'
      required: [name]
