paths:
  collection:
    get:
      operationId: listBackupRetentionPolicies
      tags: [backup-retention-configurations]
      summary: List backup retention policies
      description: Returns the policies under which old backups are deleted.
      parameters:
        - $ref: ../shared/parameters.yaml#/components/parameters/PageNumber
        - $ref: ../shared/parameters.yaml#/components/parameters/PageSize
      responses:
        '200':
          description: A page of backup retention policies.
          content:
            application/json:
              schema:
                $ref: '#/components/schemas/BackupRetentionConfigurationPage'
              example:
                count: 1
                next: null
                previous: null
                results:
                  - &backupRetentionConfiguration
                    uuid: 6366ebc9-8be7-4ca3-b6a9-a50b148937ea
                    name: Standard
                    identifier: standard
                    short_description: >-
                      Keeps {{limits.dailyBackups}} daily, {{limits.weeklyBackups}} weekly and {{limits.monthlyBackups}}
                      monthly backups.
        '401':
          $ref: ../shared/responses.yaml#/components/responses/Unauthorized

  item:
    parameters:
      - $ref: '#/components/parameters/RetentionPolicyUuid'

    get:
      operationId: getBackupRetentionPolicy
      tags: [backup-retention-configurations]
      summary: Get a backup retention policy
      description: Returns one policy, with a description of what it keeps.
      responses:
        '200':
          description: The retention policy.
          content:
            application/json:
              schema:
                $ref: '#/components/schemas/BackupRetentionConfiguration'
              example: *backupRetentionConfiguration
        '401':
          $ref: ../shared/responses.yaml#/components/responses/Unauthorized

components:
  parameters:
    RetentionPolicyUuid:
      name: uuid
      in: path
      required: true
      description: The UUID of the retention policy.
      schema:
        type: string
        format: uuid
      example: 6366ebc9-8be7-4ca3-b6a9-a50b148937ea

  schemas:
    BackupRetentionConfiguration:
      type: object
      description: A policy for keeping backups.
      properties:
        uuid:
          type: string
          format: uuid
          description: The retention policy's identifier.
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
          maxLength: 255
          description: A stable name for it.
          readOnly: true
        short_description:
          type: string
          description: What it keeps.
          readOnly: true

    BackupRetentionConfigurationPage:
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
                $ref: '#/components/schemas/BackupRetentionConfiguration'
