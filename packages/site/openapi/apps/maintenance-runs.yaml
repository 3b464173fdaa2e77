paths:
  collection:
    get:
      operationId: listMaintenanceRuns
      tags: [maintenance-runs]
      summary: List maintenance runs
      description: Returns planned and past maintenance. Filter by `UPCOMING` to see what is ahead.
      parameters:
        - name: website
          in: query
          description: Only this application's runs.
          schema:
            type: string
            format: uuid
        - name: status
          in: query
          description: Only runs with this status.
          schema:
            type: string
            enum: [UPCOMING, QUEUED, RUNNING, COMPLETED]
        - $ref: ../shared/parameters.yaml#/components/parameters/PageNumber
        - $ref: ../shared/parameters.yaml#/components/parameters/PageSize
      responses:
        '200':
          description: A page of maintenance runs.
          content:
            application/json:
              schema:
                $ref: '#/components/schemas/MaintenanceRunPage'
              example:
                count: 1
                next: null
                previous: null
                results:
                  - &maintenanceRun
                    uuid: 57cb773a-e7a8-4c8c-8aae-12fa8f8d7abd
                    runbook:
                      title: Move to another region
                      description: Moves the application and its services, with brief downtime.
                      is_public: true
                      is_active: true
                    website: 3676d55f-8449-4cbe-adfc-614c1b1b62fc
                    status: UPCOMING
                    window:
                      lower: '2025-03-09T02:00:00Z'
                      upper: '2025-03-09T04:00:00Z'
                    scheduled_window:
                      lower: '2025-03-09T02:00:00Z'
                      upper: '2025-03-09T04:00:00Z'
                    execution_window: null
                    logs:
                      - status: scheduled
                        description: Scheduled for the next maintenance window.
        '401':
          $ref: ../shared/responses.yaml#/components/responses/Unauthorized

  item:
    parameters:
      - $ref: '#/components/parameters/MaintenanceRunUuid'

    get:
      operationId: getMaintenanceRun
      tags: [maintenance-runs]
      summary: Get a maintenance run
      description: Returns what a run will do, when it is due and what has happened to it so far.
      responses:
        '200':
          description: The maintenance run.
          content:
            application/json:
              schema:
                $ref: '#/components/schemas/MaintenanceRun'
              example: *maintenanceRun
        '401':
          $ref: ../shared/responses.yaml#/components/responses/Unauthorized

  cancel:
    parameters:
      - $ref: '#/components/parameters/MaintenanceRunUuid'

    post:
      operationId: cancelMaintenanceRun
      tags: [maintenance-runs]
      summary: Cancel a maintenance run
      description: Calls a run off. Its history records it as `cancelled`.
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

  run:
    parameters:
      - $ref: '#/components/parameters/MaintenanceRunUuid'

    post:
      operationId: startMaintenanceRun
      tags: [maintenance-runs]
      summary: Start a maintenance run
      description: >-
        Runs the maintenance now instead of in its window. A move to another region means brief downtime,
        and deploys any pending commits.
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

  skip:
    parameters:
      - $ref: '#/components/parameters/MaintenanceRunUuid'

    post:
      operationId: skipMaintenanceRun
      tags: [maintenance-runs]
      summary: Skip a maintenance run
      description: Passes over a scheduled run. Its history records it as `skipped`.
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
    MaintenanceRunUuid:
      name: uuid
      in: path
      required: true
      description: The UUID of the maintenance run.
      schema:
        type: string
        format: uuid
      example: 57cb773a-e7a8-4c8c-8aae-12fa8f8d7abd

  schemas:
    Runbook:
      type: object
      description: The work that a maintenance run does.
      properties:
        title:
          type: string
          description: The name of the work.
        description:
          type: string
          description: What it involves.
        is_public:
          type: boolean
          description: Whether the runbook is public.
        is_active:
          type: boolean
          description: Whether it is in use.

    TimeRange:
      type: object
      description: A span of time.
      properties:
        lower:
          type: string
          format: date-time
          description: Its start.
        upper:
          type: string
          format: date-time
          description: Its end.

    MaintenanceLogEntry:
      type: object
      description: One step in the history of a run.
      properties:
        status:
          type: string
          enum:
            - new
            - scheduled
            - rescheduled
            - running
            - completed
            - failed
            - cancelled
            - skipped
          description: What the run became.
        description:
          type: string
          description: What happened.

    MaintenanceRun:
      type: object
      description: One piece of maintenance on one application.
      properties:
        uuid:
          type: string
          format: uuid
          description: The maintenance run's identifier.
          readOnly: true
        runbook:
          $ref: '#/components/schemas/Runbook'
          description: The work to be done.
          readOnly: true
        website:
          type: string
          format: uuid
          description: The application.
          readOnly: true
        status:
          type: string
          enum: [UPCOMING, QUEUED, RUNNING, COMPLETED]
          description: How far it has got.
          readOnly: true
        window:
          $ref: '#/components/schemas/TimeRange'
          description: The span in which it may take place.
          readOnly: true
        scheduled_window:
          oneOf:
            - $ref: '#/components/schemas/TimeRange'
            - type: 'null'
          description: The span for which it is scheduled.
          readOnly: true
        execution_window:
          oneOf:
            - $ref: '#/components/schemas/TimeRange'
            - type: 'null'
          description: The span in which it ran.
          readOnly: true
        logs:
          type: array
          items:
            $ref: '#/components/schemas/MaintenanceLogEntry'
          description: Its history.
          readOnly: true

    MaintenanceRunPage:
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
                $ref: '#/components/schemas/MaintenanceRun'
