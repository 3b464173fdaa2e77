paths:
  collection:
    get:
      operationId: listEnvironments
      tags: [environments]
      summary: List environments
      description: >-
        Returns environments across your applications. Most of these filters also apply to a bulk deployment,
        so use this to preview one.
      parameters:
        - name: application
          in: query
          description: Only this application's environments.
          schema:
            type: string
            format: uuid
        - name: organisation
          in: query
          description: Only environments in this organisation.
          schema:
            type: string
            format: uuid
        - name: related_to_application
          in: query
          description: Only environments of applications related to this one, such as its mirrors.
          schema:
            type: string
            format: uuid
        - name: with_pending_commits
          in: query
          description: Only environments that have, or do not have, commits to deploy.
          schema:
            type: boolean
        - name: is_mirror
          in: query
          description: Only environments of mirrors, or only those of other applications.
          schema:
            type: boolean
        - name: copy_type
          in: query
          description: Only environments of copies of this kind.
          schema:
            type: string
            enum: [COPY, FORK, MIRROR]
        - name: slug
          in: query
          description: Only environments with this slug, such as `live`.
          schema:
            type: string
        - name: deploying
          in: query
          description: Only environments that are, or are not, being deployed.
          schema:
            type: boolean
        - name: last_deployment_failed
          in: query
          description: Only environments whose last deployment failed, or did not.
          schema:
            type: boolean
        - name: deployed
          in: query
          description: Only environments that are, or are not, deployed.
          schema:
            type: boolean
        - name: name_search
          in: query
          description: Text to look for in the name.
          schema:
            type: string
        - name: o
          in: query
          description: Order by application. A leading `-` reverses the order.
          schema:
            type: string
            enum: [application, -application]
        - $ref: ../shared/parameters.yaml#/components/parameters/PageNumber
        - $ref: ../shared/parameters.yaml#/components/parameters/PageSize
      responses:
        '200':
          description: A page of environments.
          content:
            application/json:
              schema:
                $ref: '#/components/schemas/EnvironmentPage'
              example:
                count: 1
                next: null
                previous: null
                results:
                  - &environment
                    uuid: e900e40b-c91d-4f9f-bf0a-99fed68a2e96
                    application: 3676d55f-8449-4cbe-adfc-614c1b1b62fc
                    slug: test
                    branch: main
                    is_production_grade: false
                    has_pending_commits: false
                    deployed_url: 'https://{{hosts.environmentExample}}'
                    last_finished_deployment:
                      success: true
                      started_at: '2025-03-04T09:15:00Z'
                      ended_at: '2025-03-04T09:17:24Z'
                    currently_running_deployment: null
                    currently_released_deployment:
                      success: true
                      started_at: '2025-03-04T09:15:00Z'
                      ended_at: '2025-03-04T09:17:24Z'
                    app_name: my-site-test
                    pending_commit_count: 0
                    has_pending_changes: false
                    running_tasks: []
        '401':
          $ref: ../shared/responses.yaml#/components/responses/Unauthorized

    post:
      operationId: createEnvironment
      tags: [environments]
      summary: Create an environment
      description: >-
        Adds an environment that tracks a branch of the application's repository. The application's `can_add_environment`
        says whether there is room for one.
      requestBody:
        required: true
        content:
          application/json:
            schema:
              $ref: '#/components/schemas/EnvironmentRequest'
            example: &environmentRequest
              application: 3676d55f-8449-4cbe-adfc-614c1b1b62fc
              slug: test
              branch: main
      responses:
        '201':
          description: The new environment.
          content:
            application/json:
              schema:
                $ref: '#/components/schemas/Environment'
              example: *environment
        '400':
          $ref: ../shared/responses.yaml#/components/responses/InvalidRequest
        '401':
          $ref: ../shared/responses.yaml#/components/responses/Unauthorized

  item:
    parameters:
      - $ref: '#/components/parameters/EnvironmentUuid'

    get:
      operationId: getEnvironment
      tags: [environments]
      summary: Get an environment
      description: >-
        Returns an environment with its address, its latest deployments and what is waiting to be deployed.
      responses:
        '200':
          description: The environment.
          content:
            application/json:
              schema:
                $ref: '#/components/schemas/Environment'
              example: *environment
        '401':
          $ref: ../shared/responses.yaml#/components/responses/Unauthorized

    put:
      operationId: replaceEnvironment
      tags: [environments]
      summary: Replace an environment
      description: >-
        Sets an environment's slug and branch together. The running containers stay as they are until
        the next deployment.
      requestBody:
        required: true
        content:
          application/json:
            schema:
              $ref: '#/components/schemas/EnvironmentRequest'
            example: *environmentRequest
      responses:
        '200':
          description: The environment as it is now.
          content:
            application/json:
              schema:
                $ref: '#/components/schemas/Environment'
              example: *environment
        '400':
          $ref: ../shared/responses.yaml#/components/responses/InvalidRequest
        '401':
          $ref: ../shared/responses.yaml#/components/responses/Unauthorized

    patch:
      operationId: updateEnvironment
      tags: [environments]
      summary: Update an environment
      description: Changes the fields that you send, most often the branch that the next deployment takes.
      requestBody:
        required: true
        content:
          application/json:
            schema:
              $ref: '#/components/schemas/Environment'
            example:
              branch: develop
      responses:
        '200':
          description: The environment as it is now.
          content:
            application/json:
              schema:
                $ref: '#/components/schemas/Environment'
              example:
                uuid: e900e40b-c91d-4f9f-bf0a-99fed68a2e96
                application: 3676d55f-8449-4cbe-adfc-614c1b1b62fc
                slug: test
                branch: develop
                is_production_grade: false
                has_pending_commits: false
                deployed_url: 'https://{{hosts.environmentExample}}'
                last_finished_deployment:
                  success: true
                  started_at: '2025-03-04T09:15:00Z'
                  ended_at: '2025-03-04T09:17:24Z'
                currently_running_deployment: null
                currently_released_deployment:
                  success: true
                  started_at: '2025-03-04T09:15:00Z'
                  ended_at: '2025-03-04T09:17:24Z'
                app_name: my-site-test
                pending_commit_count: 0
                has_pending_changes: false
                running_tasks: []
        '400':
          $ref: ../shared/responses.yaml#/components/responses/InvalidRequest
        '401':
          $ref: ../shared/responses.yaml#/components/responses/Unauthorized

    delete:
      operationId: deleteEnvironment
      tags: [environments]
      summary: Delete an environment
      description: >-
        Removes an environment from its application. Back up any data that you want to keep first.
      responses:
        '204':
          description: The environment was removed.
        '401':
          $ref: ../shared/responses.yaml#/components/responses/Unauthorized

  copy:
    parameters:
      - $ref: '#/components/parameters/EnvironmentUuid'

    post:
      operationId: copyEnvironment
      tags: [environments]
      summary: Copy an environment
      description: >-
        Starts making a new environment from this one. The work goes on after the reply. When it is done,
        set the copy's branch and deploy it.
      requestBody:
        required: true
        content:
          application/json:
            schema:
              $ref: '#/components/schemas/EnvironmentCopy'
            example:
              new_slug: staging
      responses:
        '202':
          description: The copy has been started.
        '400':
          description: The environment cannot be copied. [†](/api/apps/#unknown-details "Details unknown")
          content:
            application/json:
              schema:
                $ref: ../shared/schemas.yaml#/components/schemas/Error
              example: The environment cannot be copied.
        '401':
          $ref: ../shared/responses.yaml#/components/responses/Unauthorized

  stop:
    parameters:
      - $ref: '#/components/parameters/EnvironmentUuid'

    post:
      operationId: stopEnvironment
      tags: [environments]
      summary: Stop an environment
      description: Asks for an environment's containers to be stopped. The work goes on after the reply.
      responses:
        '202':
          description: The environment is being stopped.
        '400':
          description: The environment cannot be stopped. [†](/api/apps/#unknown-details "Details unknown")
          content:
            application/json:
              schema:
                $ref: ../shared/schemas.yaml#/components/schemas/Error
              example: The environment cannot be stopped.
        '401':
          $ref: ../shared/responses.yaml#/components/responses/Unauthorized

  logs:
    parameters:
      - $ref: '#/components/parameters/EnvironmentUuid'

    get:
      operationId: getEnvironmentLogs
      tags: [environments]
      summary: Get an environment's logs
      description: >-
        Returns what the environment's containers have logged. It needs a finished deployment. To export
        a period, set `from_ts` and `to_ts` and follow `next` until no entries come back.
      parameters:
        - name: from_ts
          in: query
          description: Only entries from this time on.
          schema:
            type: string
            format: date-time
        - name: to_ts
          in: query
          description: Only entries up to this time.
          schema:
            type: string
            format: date-time
        - name: service
          in: query
          description: 'Only entries from this service: `web`, `worker`, `cronjob` or `shell`.'
          schema:
            type: string
        - name: container
          in: query
          description: Only entries from this container.
          schema:
            type: string
        - name: version
          in: query
          description: Only entries with this `version`.
          schema:
            type: string
        - name: action
          in: query
          description: Only entries with this `action`.
          schema:
            type: string
        - name: search_query
          in: query
          description: Text to look for in the messages.
          schema:
            type: string
            minLength: 3
            maxLength: 32
        - name: search_before
          in: query
          description: Only entries before this position in the log. [†](/api/apps/#unknown-details "Details unknown")
          schema:
            type: string
        - name: search_after
          in: query
          description: Only entries after this position in the log. [†](/api/apps/#unknown-details "Details unknown")
          schema:
            type: string
        - name: limit
          in: query
          description: The most entries to return.
          schema:
            type: integer
            minimum: 1
            maximum: 1000
            default: 1000
      responses:
        '200':
          description: The entries that match.
          content:
            application/json:
              schema:
                $ref: '#/components/schemas/LogPage'
              example:
                next: null
                results:
                  - message: GET /checkout/ 200
                    timestamp: '2025-03-04T09:21:07Z'
                    id: 1741080067000-0
                    service: web
                    container: web-1
                    region: eu-central
                    matches: []
        '400':
          $ref: ../shared/responses.yaml#/components/responses/InvalidRequest
        '401':
          $ref: ../shared/responses.yaml#/components/responses/Unauthorized
        '403':
          description: You may not read this environment's logs.
          content:
            application/json:
              schema:
                $ref: ../shared/schemas.yaml#/components/schemas/Error
              example: Forbidden
        '504':
          description: The search timed out. Try a shorter period.
          content:
            application/json:
              schema:
                $ref: ../shared/schemas.yaml#/components/schemas/Error
              example: The search timed out.

  logs-occurrence:
    parameters:
      - $ref: '#/components/parameters/EnvironmentUuid'

    get:
      operationId: countEnvironmentLogEntries
      tags: [environments]
      summary: Count an environment's log entries
      description: >-
        Divides time into buckets and counts the log entries in each, as for a histogram. [†](/api/apps/#unknown-details "Details unknown")
      parameters:
        - name: number_of_buckets
          in: query
          description: How many spans of time to count in.
          schema:
            type: integer
            minimum: 1
            maximum: 30
            default: 30
      responses:
        '200':
          description: One count for each bucket.
          content:
            application/json:
              schema:
                type: array
                items:
                  $ref: '#/components/schemas/LogOccurrence'
              example:
                - from_timestamp: '2025-03-04T09:00:00Z'
                  to_timestamp: '2025-03-04T09:30:00Z'
                  number_of_occurrences: 42
        '400':
          $ref: ../shared/responses.yaml#/components/responses/InvalidRequest
        '401':
          $ref: ../shared/responses.yaml#/components/responses/Unauthorized
        '403':
          description: You may not read this environment's logs.
          content:
            application/json:
              schema:
                $ref: ../shared/schemas.yaml#/components/schemas/Error
              example: Forbidden
        '504':
          description: The count timed out.
          content:
            application/json:
              schema:
                $ref: ../shared/schemas.yaml#/components/schemas/Error
              example: The count timed out.

  metrics:
    parameters:
      - $ref: '#/components/parameters/EnvironmentUuid'

    get:
      operationId: getEnvironmentMetrics
      tags: [environments]
      summary: Get an environment's metrics
      description: >-
        Returns measurements such as memory and CPU use, summed over the environment's instances: two
        busy instances show as 200% CPU. Choose a preset window, or a range of your own.
      parameters:
        - name: metric
          in: query
          required: true
          description: One or more identifiers from the metric metadata, each at most once.
          schema:
            type: array
            items:
              type: string
            minItems: 1
            uniqueItems: true
          example:
            - memory
        - name: time_window_preset
          in: query
          description: A window that ends now.
          schema:
            type: string
            enum: [1h, 6h, 12h, 24h, 7d]
        - name: from_ts
          in: query
          description: The start of the range.
          schema:
            type: string
            format: date-time
        - name: to_ts
          in: query
          description: The end of the range.
          schema:
            type: string
            format: date-time
      responses:
        '200':
          description: The measurements.
          content:
            application/json:
              schema:
                $ref: '#/components/schemas/Metrics'
              example:
                series:
                  - name: memory
                    data: []
                unit: MB
                from_ts: '2025-03-04T09:00:00Z'
                to_ts: '2025-03-04T10:00:00Z'
        '204':
          description: There is no data for this period.
        '400':
          $ref: ../shared/responses.yaml#/components/responses/InvalidRequest
        '401':
          $ref: ../shared/responses.yaml#/components/responses/Unauthorized
        '403':
          description: You may not read this environment's metrics.
          content:
            application/json:
              schema:
                $ref: ../shared/schemas.yaml#/components/schemas/Error
              example: Forbidden
        '504':
          description: The query timed out. Try a shorter period.
          content:
            application/json:
              schema:
                $ref: ../shared/schemas.yaml#/components/schemas/Error
              example: The query timed out.

  commits:
    parameters:
      - $ref: '#/components/parameters/EnvironmentUuid'

    get:
      operationId: listEnvironmentCommits
      tags: [environments]
      summary: List an environment's commits
      description: >-
        Returns the commits in a Git revision range, for instance to see what the next deployment would
        release.
      parameters:
        - $ref: ../shared/parameters.yaml#/components/parameters/Lookup
        - $ref: ../shared/parameters.yaml#/components/parameters/PageNumber
        - $ref: ../shared/parameters.yaml#/components/parameters/PageSize
      responses:
        '200':
          description: A page of commits.
          content:
            application/json:
              schema:
                $ref: ../shared/schemas.yaml#/components/schemas/CommitPage
              example:
                count: 1
                next: null
                previous: null
                results:
                  - summary: Add the checkout page
                    hexsha: 4f2a9c1ec52a2984abaafd7c3b516503785c2072
                    author_name: Example Developer
                    author_email: developer@example.com
                    authored_date: '2025-03-04T09:12:00Z'
                    git_diff_url: https://git.example.com/example/my-site/commit/4f2a9c1
        '204':
          description: No commits were found.
        '400':
          $ref: ../shared/responses.yaml#/components/responses/InvalidRequest
        '401':
          $ref: ../shared/responses.yaml#/components/responses/Unauthorized

components:
  parameters:
    EnvironmentUuid:
      name: uuid
      in: path
      required: true
      description: The UUID of the environment.
      schema:
        type: string
        format: uuid
      example: e900e40b-c91d-4f9f-bf0a-99fed68a2e96

  schemas:
    DeploymentSummary:
      type: object
      description: The outcome and times of a deployment.
      properties:
        success:
          type: [boolean, 'null']
          description: Whether it succeeded, or `null` while it runs.
        started_at:
          type: string
          format: date-time
          description: When it started.
        ended_at:
          type: [string, 'null']
          format: date-time
          description: When it ended.

    RunningTask:
      type: object
      description: A task in progress on an environment.
      properties:
        name:
          type: string
          description: The name of the task.
        identifier:
          type: string
          description: Its identifier.

    Environment:
      type: object
      description: One running copy of an application.
      properties:
        uuid:
          type: string
          format: uuid
          description: The environment's identifier.
          readOnly: true
        application:
          type: string
          format: uuid
          description: The application that it belongs to.
        slug:
          type: string
          pattern: ^[-a-zA-Z0-9_]+$
          minLength: 1
          maxLength: 255
          description: Its name, which the application reads as `STAGE`.
        branch:
          type: string
          minLength: 1
          description: The Git branch that it deploys.
        is_production_grade:
          type: boolean
          description: Whether it is meant for production, as `live` is.
          readOnly: true
        has_pending_commits:
          type: boolean
          description: Whether the branch has commits that are not deployed.
          readOnly: true
        deployed_url:
          type: [string, 'null']
          format: uri
          maxLength: 200
          description: Where the deployed application is served.
          readOnly: true
        last_finished_deployment:
          oneOf:
            - $ref: '#/components/schemas/DeploymentSummary'
            - type: 'null'
          description: The latest deployment that ended, well or badly.
          readOnly: true
        currently_running_deployment:
          oneOf:
            - $ref: '#/components/schemas/DeploymentSummary'
            - type: 'null'
          description: The deployment in progress.
          readOnly: true
        currently_released_deployment:
          oneOf:
            - $ref: '#/components/schemas/DeploymentSummary'
            - type: 'null'
          description: The deployment that serves traffic.
          readOnly: true
        app_name:
          type: string
          description: The application name that the environment runs under.
          readOnly: true
        primary_domain:
          description: Its primary domain. [†](/api/apps/#unknown-details "Details unknown")
          readOnly: true
        application_config:
          description: The application's configuration. [†](/api/apps/#unknown-details "Details unknown")
          readOnly: true
        ssh_endpoint:
          description: How to open a shell in the environment over SSH. [†](/api/apps/#unknown-details "Details unknown")
          readOnly: true
        backup_configurations:
          description: >-
            Its backup configurations. The exact name of this field is unconfirmed. [†](/api/apps/#unknown-details "Details unknown")
          readOnly: true
        pending_commit_count:
          type: integer
          description: How many commits are not yet deployed.
          readOnly: true
        has_pending_changes:
          type: boolean
          description: Whether any change waits for a deployment.
          readOnly: true
        pending_changes:
          description: The changes that wait for a deployment. [†](/api/apps/#unknown-details "Details unknown")
          readOnly: true
        running_tasks:
          type: array
          items:
            $ref: '#/components/schemas/RunningTask'
          description: The tasks in progress.
          readOnly: true
        built_in_environment_variables:
          description: >-
            The variables that the platform sets, such as `DATABASE_URL` and `STAGE`. [†](/api/apps/#unknown-details "Details unknown")
          readOnly: true

    EnvironmentCopy:
      type: object
      description: The name of a copied environment. It may have other fields. [†](/api/apps/#unknown-details "Details unknown")
      required: [new_slug]
      properties:
        new_slug:
          type: string
          minLength: 1
          maxLength: 255
          pattern: ^[a-z0-9]+(-+[a-z0-9]+)*$
          description: >-
            The slug of the copy: lowercase letters and digits, with hyphens between them but not at either
            end.
      additionalProperties: true

    LogMatch:
      type: object
      description: A place in a log message that matches the search.
      properties:
        match:
          type: string
          description: The text that matched.
        position:
          description: Where it is in the message. [†](/api/apps/#unknown-details "Details unknown")

    LogEntry:
      type: object
      description: One line of a runtime log.
      properties:
        message:
          type: string
          description: What was logged.
          readOnly: true
        timestamp:
          type: string
          format: date-time
          description: When it was logged.
          readOnly: true
        id:
          type: string
          description: The identifier of the entry.
          readOnly: true
        service:
          type: string
          description: 'What wrote it: `web`, `worker`, `cronjob` or `shell`.'
          readOnly: true
        container:
          type: string
          description: The container that wrote it.
          readOnly: true
        action:
          type: string
          description: The action that it belongs to. [†](/api/apps/#unknown-details "Details unknown")
          readOnly: true
        version:
          type: string
          description: The version that wrote it. [†](/api/apps/#unknown-details "Details unknown")
          readOnly: true
        region:
          type: string
          description: The region in which the container ran.
          readOnly: true
        matches:
          type: array
          items:
            $ref: '#/components/schemas/LogMatch'
          description: Where the message matches `search_query`.
          readOnly: true

    LogPage:
      type: object
      description: A run of log entries. It may have other fields. [†](/api/apps/#unknown-details "Details unknown")
      properties:
        next:
          type: [string, 'null']
          description: Where to fetch the entries that follow.
          readOnly: true
        results:
          type: array
          items:
            $ref: '#/components/schemas/LogEntry'
          description: The entries.
          readOnly: true
      additionalProperties: true

    LogOccurrence:
      type: object
      description: The number of log entries in one span of time.
      properties:
        from_timestamp:
          type: string
          format: date-time
          description: The start of the span.
          readOnly: true
        to_timestamp:
          type: string
          format: date-time
          description: The end of the span.
          readOnly: true
        number_of_occurrences:
          type: integer
          description: How many entries fall in it.
          readOnly: true

    MetricSeries:
      type: object
      description: One line of a chart.
      properties:
        name:
          type: string
          description: The name of the series.
        data:
          type: array
          items: {}
          description: Its points. [†](/api/apps/#unknown-details "Details unknown")

    Metrics:
      type: object
      description: Measurements of an environment over a span of time.
      properties:
        series:
          type: array
          items:
            $ref: '#/components/schemas/MetricSeries'
          description: The measurements.
          readOnly: true
        unit:
          type: string
          description: The unit of the values.
          readOnly: true
        from_ts:
          type: string
          format: date-time
          description: The start of the span.
          readOnly: true
        to_ts:
          type: string
          format: date-time
          description: The end of the span.
          readOnly: true
        interval:
          description: The time between points. [†](/api/apps/#unknown-details "Details unknown")
          readOnly: true

    EnvironmentPage:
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
                $ref: '#/components/schemas/Environment'

    EnvironmentRequest:
      description: An environment as it is sent whole, with the fields that cannot be left out.
      allOf:
        - $ref: '#/components/schemas/Environment'
      required: [application, slug, branch]
