paths:
  collection:
    get:
      operationId: listCronJobs
      tags: [cronjobs]
      summary: List cron jobs
      description: >-
        Returns scheduled commands. Unlike other lists, this one is paged with `limit` and `offset`.
      parameters:
        - name: environment
          in: query
          description: Only this environment's cron jobs.
          schema:
            type: string
            format: uuid
        - $ref: ../shared/parameters.yaml#/components/parameters/Limit
        - $ref: ../shared/parameters.yaml#/components/parameters/Offset
      responses:
        '200':
          description: A page of cron jobs.
          content:
            application/json:
              schema:
                $ref: '#/components/schemas/CronjobPage'
              example:
                count: 1
                next: null
                previous: null
                results:
                  - &cronjob
                    uuid: 3d81add9-5b39-4bfd-9e83-bb6fd1391904
                    command: /usr/local/bin/python /app/manage.py clearsessions
                    frequency: DAILY
                    time: '03:00'
                    environment: e900e40b-c91d-4f9f-bf0a-99fed68a2e96
                    custom_timeout: 900
        '401':
          $ref: ../shared/responses.yaml#/components/responses/Unauthorized

    post:
      operationId: createCronJob
      tags: [cronjobs]
      summary: Create a cron job
      description: >-
        Schedules a command, starting from the environment's next deployment. For a weekly or monthly
        job, choose `DAILY` and test the date in the command.
      requestBody:
        required: true
        content:
          application/json:
            schema:
              $ref: '#/components/schemas/CronjobRequest'
            example: &cronjobRequest
              command: /usr/local/bin/python /app/manage.py clearsessions
              frequency: DAILY
              time: '03:00'
              environment: e900e40b-c91d-4f9f-bf0a-99fed68a2e96
              custom_timeout: 900
      responses:
        '201':
          description: The new cron job.
          content:
            application/json:
              schema:
                $ref: '#/components/schemas/Cronjob'
              example: *cronjob
        '400':
          $ref: ../shared/responses.yaml#/components/responses/InvalidRequest
        '401':
          $ref: ../shared/responses.yaml#/components/responses/Unauthorized

  item:
    parameters:
      - $ref: '#/components/parameters/CronJobUuid'

    get:
      operationId: getCronJob
      tags: [cronjobs]
      summary: Get a cron job
      description: Returns a job's command, schedule and timeout.
      responses:
        '200':
          description: The cron job.
          content:
            application/json:
              schema:
                $ref: '#/components/schemas/Cronjob'
              example: *cronjob
        '401':
          $ref: ../shared/responses.yaml#/components/responses/Unauthorized

    put:
      operationId: replaceCronJob
      tags: [cronjobs]
      summary: Replace a cron job
      description: >-
        Sets a job's command, schedule and timeout together. Deploy the environment to apply them.
      requestBody:
        required: true
        content:
          application/json:
            schema:
              $ref: '#/components/schemas/CronjobRequest'
            example: *cronjobRequest
      responses:
        '200':
          description: The cron job as it is now.
          content:
            application/json:
              schema:
                $ref: '#/components/schemas/Cronjob'
              example: *cronjob
        '400':
          $ref: ../shared/responses.yaml#/components/responses/InvalidRequest
        '401':
          $ref: ../shared/responses.yaml#/components/responses/Unauthorized

    patch:
      operationId: updateCronJob
      tags: [cronjobs]
      summary: Update a cron job
      description: >-
        Changes the fields that you send, such as the timeout of a job that keeps being cut short. Deploy
        the environment to apply them.
      requestBody:
        required: true
        content:
          application/json:
            schema:
              $ref: '#/components/schemas/Cronjob'
            example:
              custom_timeout: 1800
      responses:
        '200':
          description: The cron job as it is now.
          content:
            application/json:
              schema:
                $ref: '#/components/schemas/Cronjob'
              example:
                uuid: 3d81add9-5b39-4bfd-9e83-bb6fd1391904
                command: /usr/local/bin/python /app/manage.py clearsessions
                frequency: DAILY
                time: '03:00'
                environment: e900e40b-c91d-4f9f-bf0a-99fed68a2e96
                custom_timeout: 1800
        '400':
          $ref: ../shared/responses.yaml#/components/responses/InvalidRequest
        '401':
          $ref: ../shared/responses.yaml#/components/responses/Unauthorized

    delete:
      operationId: deleteCronJob
      tags: [cronjobs]
      summary: Delete a cron job
      description: Takes a job off the schedule, from the environment's next deployment.
      responses:
        '204':
          description: The cron job was removed.
        '401':
          $ref: ../shared/responses.yaml#/components/responses/Unauthorized

  logs:
    parameters:
      - $ref: '#/components/parameters/CronJobUuid'

    get:
      operationId: listCronJobRuns
      tags: [cronjobs]
      summary: List a cron job's runs
      description: >-
        Returns the start, end and exit code of each run. What the command printed is in the environment's
        logs, under the service `cronjob`.
      parameters:
        - $ref: ../shared/parameters.yaml#/components/parameters/Limit
        - $ref: ../shared/parameters.yaml#/components/parameters/Offset
      responses:
        '200':
          description: A page of runs.
          content:
            application/json:
              schema:
                $ref: '#/components/schemas/CronjobLogEntryPage'
              example:
                count: 1
                next: null
                previous: null
                results:
                  - started_at: '2025-03-04T03:00:00Z'
                    finished_at: '2025-03-04T03:00:12Z'
                    exit_code: 0
        '401':
          $ref: ../shared/responses.yaml#/components/responses/Unauthorized

components:
  parameters:
    CronJobUuid:
      name: uuid
      in: path
      required: true
      description: The UUID of the cron job.
      schema:
        type: string
        format: uuid
      example: 3d81add9-5b39-4bfd-9e83-bb6fd1391904

  schemas:
    Cronjob:
      type: object
      description: A command that runs on a schedule.
      properties:
        uuid:
          type: string
          format: uuid
          description: The cron job's identifier.
          readOnly: true
        command:
          type: string
          description: The command. It gets no shell unless you wrap it in `sh -c`, so use full paths.
        frequency:
          type: string
          enum: [DAILY, HOURLY, EVERY10MIN]
          description: How often it runs.
        time:
          type: string
          maxLength: 16
          description: When it runs within that period. [†](/api/apps/#unknown-details "Details unknown")
        environment:
          type: string
          format: uuid
          description: The environment in which it runs.
        custom_timeout:
          type: [integer, 'null']
          minimum: 0
          maximum: 2147483647
          description: 'How many seconds a run may take. Without it, the limit is {{limits.cronJob}}.'

    CronjobLogEntry:
      type: object
      description: One run of a cron job.
      properties:
        started_at:
          type: string
          format: date-time
          description: When the run started.
          readOnly: true
        finished_at:
          type: [string, 'null']
          format: date-time
          description: When it finished.
          readOnly: true
        exit_code:
          type: [integer, 'null']
          description: The command's exit code.
          readOnly: true

    CronjobPage:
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
                $ref: '#/components/schemas/Cronjob'

    CronjobRequest:
      description: A cron job as it is sent whole, with the fields that cannot be left out.
      allOf:
        - $ref: '#/components/schemas/Cronjob'
      required: [command, frequency, environment]

    CronjobLogEntryPage:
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
                $ref: '#/components/schemas/CronjobLogEntry'
