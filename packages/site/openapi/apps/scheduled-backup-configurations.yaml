paths:
  collection:
    get:
      operationId: listBackupSchedules
      tags: [scheduled-backup-configurations]
      summary: List backup schedules
      description: Returns the schedules that the platform offers for automatic backups.
      parameters:
        - $ref: ../shared/parameters.yaml#/components/parameters/PageNumber
        - $ref: ../shared/parameters.yaml#/components/parameters/PageSize
      responses:
        '200':
          description: A page of backup schedules.
          content:
            application/json:
              schema:
                $ref: '#/components/schemas/ScheduledBackupConfigurationPage'
              example:
                count: 1
                next: null
                previous: null
                results:
                  - &scheduledBackupConfiguration
                    uuid: 79985559-4adc-4f2b-9730-2c69d3234b5a
                    name: Daily
                    identifier: daily
                    short_description: One backup every day.
                    retention_config: 6366ebc9-8be7-4ca3-b6a9-a50b148937ea
        '401':
          $ref: ../shared/responses.yaml#/components/responses/Unauthorized

  item:
    parameters:
      - $ref: '#/components/parameters/BackupScheduleUuid'

    get:
      operationId: getBackupSchedule
      tags: [scheduled-backup-configurations]
      summary: Get a backup schedule
      description: Returns one schedule, with the retention policy that applies to its backups.
      responses:
        '200':
          description: The backup schedule.
          content:
            application/json:
              schema:
                $ref: '#/components/schemas/ScheduledBackupConfiguration'
              example: *scheduledBackupConfiguration
        '401':
          $ref: ../shared/responses.yaml#/components/responses/Unauthorized

components:
  parameters:
    BackupScheduleUuid:
      name: uuid
      in: path
      required: true
      description: The UUID of the backup schedule.
      schema:
        type: string
        format: uuid
      example: 79985559-4adc-4f2b-9730-2c69d3234b5a

  schemas:
    ScheduledBackupConfiguration:
      type: object
      description: A schedule for automatic backups.
      properties:
        uuid:
          type: string
          format: uuid
          description: The backup schedule's identifier.
          readOnly: true
        name:
          type: string
          maxLength: 255
          description: Its name.
          readOnly: true
        identifier:
          type: string
          pattern: ^[-a-zA-Z0-9_]+$
          minLength: 1
          maxLength: 50
          description: A stable name for it.
          readOnly: true
        short_description:
          type: string
          description: When it takes backups.
          readOnly: true
        retention_config:
          description: The retention policy for its backups. [†](/api/apps/#unknown-details "Details unknown")
          readOnly: true

    ScheduledBackupConfigurationPage:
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
                $ref: '#/components/schemas/ScheduledBackupConfiguration'
