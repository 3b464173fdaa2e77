paths:
  collection:
    get:
      operationId: listLegacyApplications
      tags: [applications]
      summary: List legacy applications
      description: >-
        Returns applications with counts of the addons that need attention. Filter by `id` to find the
        UUID that goes with an old numeric id.
      parameters:
        - name: id
          in: query
          description: Only the application with this numeric id.
          schema:
            type: integer
        - $ref: ../shared/parameters.yaml#/components/parameters/PageNumber
        - $ref: ../shared/parameters.yaml#/components/parameters/PageSize
      responses:
        '200':
          description: A page of legacy applications.
          content:
            application/json:
              schema:
                $ref: '#/components/schemas/LegacyApplicationPage'
              example:
                count: 1
                next: null
                previous: null
                results:
                  - &legacyApplication
                    uuid: 3676d55f-8449-4cbe-adfc-614c1b1b62fc
                    organisation: 3dda443a-e069-45b8-8a7c-2859c519e664
                    base_project_version: 69da2c36-f993-40b8-ae59-54d044c4c983
                    base_project_release_channel: f2df8992-a85b-4e94-a4b5-6477e7efe142
                    addons_feature_available: true
                    addons_update_count: 0
                    addons_bug_count: 0
                    addons_not_configured_count: 0
        '401':
          $ref: ../shared/responses.yaml#/components/responses/Unauthorized

  item:
    parameters:
      - $ref: '#/components/parameters/ApplicationUuid'

    get:
      operationId: getLegacyApplication
      tags: [applications]
      summary: Get a legacy application
      description: Returns an application's base project and the state of its addons.
      responses:
        '200':
          description: The application.
          content:
            application/json:
              schema:
                $ref: '#/components/schemas/LegacyApplication'
              example: *legacyApplication
        '401':
          $ref: ../shared/responses.yaml#/components/responses/Unauthorized

  addon-form:
    parameters:
      - $ref: '#/components/parameters/ApplicationUuid'

    post:
      operationId: getAddonForm
      tags: [applications]
      summary: Get an addon's form
      description: >-
        Returns the configuration form of an addon version for this application. Its fields are what `form_data`
        takes when you install or configure the addon.
      requestBody:
        required: true
        content:
          application/json:
            schema:
              $ref: '#/components/schemas/AddonFormChoice'
            example:
              version: 05d06aa3-c2a2-45e8-b944-66351a317109
      responses:
        '200':
          description: The request succeeded. [†](/api/legacy/#unknown-details "Details unknown")
          content:
            application/json:
              schema:
                $ref: ../shared/schemas.yaml#/components/schemas/UndocumentedValue
              example: {}
        '400':
          $ref: ../shared/responses.yaml#/components/responses/InvalidRequest
        '401':
          $ref: ../shared/responses.yaml#/components/responses/Unauthorized

  addons-configure:
    parameters:
      - $ref: '#/components/parameters/ApplicationUuid'

    post:
      operationId: configureAddon
      tags: [applications]
      summary: Configure an addon
      description: >-
        Saves an installed addon's settings, which all environments share. They are committed to the repository,
        so keep secrets in environment variables instead.
      requestBody:
        required: true
        content:
          application/json:
            schema:
              $ref: '#/components/schemas/AddonConfiguration'
            example:
              addon: 5ed7c8e7-23fb-4c53-9d30-2312792bdeb0
              form_data:
                posts_per_page: 10
      responses:
        '200':
          description: The request succeeded. [†](/api/legacy/#unknown-details "Details unknown")
          content:
            application/json:
              schema:
                $ref: ../shared/schemas.yaml#/components/schemas/UndocumentedValue
              example: {}
        '400':
          $ref: ../shared/responses.yaml#/components/responses/InvalidRequest
        '401':
          $ref: ../shared/responses.yaml#/components/responses/Unauthorized

  addons-install:
    parameters:
      - $ref: '#/components/parameters/ApplicationUuid'

    post:
      operationId: installAddon
      tags: [applications]
      summary: Install an addon
      description: >-
        Adds an addon to the application by making a commit in its repository. Pull that commit, and deploy.
      requestBody:
        required: true
        content:
          application/json:
            schema:
              $ref: '#/components/schemas/AddonInstallation'
            example:
              release_channel: c485d2ed-5cc4-4e64-bccc-ca710c7a0bb7
              version: 05d06aa3-c2a2-45e8-b944-66351a317109
              form_data:
                posts_per_page: 10
              without_config: false
      responses:
        '200':
          description: The request succeeded. [†](/api/legacy/#unknown-details "Details unknown")
          content:
            application/json:
              schema:
                $ref: ../shared/schemas.yaml#/components/schemas/UndocumentedValue
              example: {}
        '400':
          $ref: ../shared/responses.yaml#/components/responses/InvalidRequest
        '401':
          $ref: ../shared/responses.yaml#/components/responses/Unauthorized

  addons-uninstall:
    parameters:
      - $ref: '#/components/parameters/ApplicationUuid'

    post:
      operationId: uninstallAddon
      tags: [applications]
      summary: Uninstall an addon
      description: >-
        Takes an addon out of the application. Environments go on running it until they are deployed again.
      requestBody:
        required: true
        content:
          application/json:
            schema:
              $ref: '#/components/schemas/AddonRemoval'
            example:
              addon: 5ed7c8e7-23fb-4c53-9d30-2312792bdeb0
      responses:
        '200':
          description: The request succeeded. [†](/api/legacy/#unknown-details "Details unknown")
          content:
            application/json:
              schema:
                $ref: ../shared/schemas.yaml#/components/schemas/UndocumentedValue
              example: {}
        '400':
          $ref: ../shared/responses.yaml#/components/responses/InvalidRequest
        '401':
          $ref: ../shared/responses.yaml#/components/responses/Unauthorized

  annotations:
    parameters:
      - $ref: '#/components/parameters/ApplicationUuid'

    get:
      operationId: getApplicationAnnotations
      tags: [applications]
      summary: Get an application's annotations
      description: >-
        Returns the annotations on an application. `has_annotations` in the Apps API says whether there
        are any.
      responses:
        '200':
          description: The request succeeded. [†](/api/legacy/#unknown-details "Details unknown")
          content:
            application/json:
              schema:
                $ref: ../shared/schemas.yaml#/components/schemas/UndocumentedValue
              example: {}
        '401':
          $ref: ../shared/responses.yaml#/components/responses/Unauthorized

  recent-asynchronous-tasks:
    parameters:
      - $ref: '#/components/parameters/ApplicationUuid'

    get:
      operationId: listApplicationRecentTasks
      tags: [applications]
      summary: List an application's recent tasks
      description: >-
        Returns the background tasks that are running or have just finished. The reply is two lists, and
        is not paged.
      responses:
        '200':
          description: The running and recently finished tasks.
          content:
            application/json:
              schema:
                $ref: '#/components/schemas/RecentAsyncTasks'
              example:
                running: []
                recently_finished:
                  - task_id: 52fc4097-b1a9-4d4b-a93a-9a5f4eae7b3c
                    uuid: 478f3a4c-5182-4ad2-bcb5-0c1c60670c0f
                    task_type: deployment
                    is_success: true
                    started_at: '2025-03-04T09:15:00Z'
                    ended_at: '2025-03-04T09:17:24Z'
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
    LegacyApplication:
      type: object
      description: An application, with the fields that Aldryn needs.
      properties:
        uuid:
          type: string
          format: uuid
          description: The application's identifier.
          readOnly: true
        organisation:
          type: string
          format: uuid
          description: The organisation that owns it.
          readOnly: true
        base_project_version:
          description: The version of the base project that it uses. [†](/api/legacy/#unknown-details "Details unknown")
          readOnly: true
        base_project_release_channel:
          description: The base project channel that it follows. [†](/api/legacy/#unknown-details "Details unknown")
          readOnly: true
        addons_feature_available:
          type: boolean
          description: Whether it can use addons.
          readOnly: true
        addons_update_count:
          type: integer
          description: How many of its addons have updates.
          readOnly: true
        addons_bug_count:
          type: integer
          description: How many of its addons have known bugs.
          readOnly: true
        addons_not_configured_count:
          type: integer
          description: How many of its addons still have to be configured.
          readOnly: true

    AddonFormChoice:
      type: object
      description: The addon version whose form is wanted.
      required: [version]
      properties:
        version:
          type: string
          format: uuid
          description: The addon version.

    AddonConfiguration:
      type: object
      description: New settings for an installed addon.
      required: [addon]
      properties:
        addon:
          type: string
          format: uuid
          description: The addon.
        form_data:
          type: object
          additionalProperties: true
          description: The values for the addon's form, whose fields differ from addon to addon.

    AddonInstallation:
      type: object
      description: The addon version to install.
      properties:
        release_channel:
          type: string
          format: uuid
          description: The release channel to follow.
        version:
          type: string
          format: uuid
          description: The addon version.
        form_data:
          type: object
          additionalProperties: true
          description: The values for the addon's form, whose fields differ from addon to addon.
        without_config:
          type: boolean
          description: Whether to install it without configuring it.

    AddonRemoval:
      type: object
      description: The addon to uninstall.
      required: [addon]
      properties:
        addon:
          type: string
          format: uuid
          description: The addon.

    AsyncTask:
      type: object
      description: Work that the platform does in the background.
      properties:
        task_id:
          type: string
          description: The task's id.
          readOnly: true
        uuid:
          type: string
          format: uuid
          description: The task's UUID.
          readOnly: true
        task_type:
          type: string
          description: The kind of task. [†](/api/legacy/#unknown-details "Details unknown")
          readOnly: true
        is_success:
          type: [boolean, 'null']
          description: Whether it succeeded, once it has ended.
          readOnly: true
        started_at:
          type: [string, 'null']
          format: date-time
          description: When it started.
          readOnly: true
        ended_at:
          type: [string, 'null']
          format: date-time
          description: When it ended.
          readOnly: true
        result:
          description: What it returned. [†](/api/legacy/#unknown-details "Details unknown")
          readOnly: true
        duration:
          description: How long it took. [†](/api/legacy/#unknown-details "Details unknown")
          readOnly: true

    RecentAsyncTasks:
      type: object
      description: An application's background tasks.
      properties:
        running:
          type: array
          items:
            $ref: '#/components/schemas/AsyncTask'
          description: The tasks in progress.
          readOnly: true
        recently_finished:
          type: array
          items:
            $ref: '#/components/schemas/AsyncTask'
          description: The tasks that ended a short while ago.
          readOnly: true

    LegacyApplicationPage:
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
                $ref: '#/components/schemas/LegacyApplication'
