paths:
  collection:
    get:
      operationId: listBackupDownloadFiles
      tags: [backup-download-service-instances]
      summary: List backup download files
      description: Returns the files of all your backup downloads, whether or not they are ready.
      parameters:
        - $ref: ../shared/parameters.yaml#/components/parameters/PageNumber
        - $ref: ../shared/parameters.yaml#/components/parameters/PageSize
      responses:
        '200':
          description: A page of backup download files.
          content:
            application/json:
              schema:
                $ref: '#/components/schemas/BackupDownloadServiceInstancePage'
              example:
                count: 1
                next: null
                previous: null
                results:
                  - &backupDownloadServiceInstance
                    uuid: 51a7a76a-7dd5-49e4-a51f-e3d4c74d16d6
                    download_url: https://storage.example.com/backups/my-site-test-database.tar
                    queued_at: '2025-03-04T08:50:00Z'
                    started_at: '2025-03-04T08:50:02Z'
                    ended_at: '2025-03-04T08:50:19Z'
                    errors: []
        '401':
          $ref: ../shared/responses.yaml#/components/responses/Unauthorized

  item:
    parameters:
      - $ref: '#/components/parameters/DownloadFileUuid'

    get:
      operationId: getBackupDownloadFile
      tags: [backup-download-service-instances]
      summary: Get a backup download file
      description: >-
        Returns one file's progress. Poll it until `ended_at` is set, then fetch `download_url` or read
        `errors`.
      responses:
        '200':
          description: The download file.
          content:
            application/json:
              schema:
                $ref: '#/components/schemas/BackupDownloadServiceInstance'
              example: *backupDownloadServiceInstance
        '401':
          $ref: ../shared/responses.yaml#/components/responses/Unauthorized

components:
  parameters:
    DownloadFileUuid:
      name: uuid
      in: path
      required: true
      description: The UUID of the download file.
      schema:
        type: string
        format: uuid
      example: 51a7a76a-7dd5-49e4-a51f-e3d4c74d16d6

  schemas:
    BackupDownloadServiceInstance:
      type: object
      description: One service instance's file in a download.
      properties:
        uuid:
          type: string
          format: uuid
          description: The download file's identifier.
          readOnly: true
        download_url:
          type: [string, 'null']
          description: Where to fetch the file, once it is ready.
          readOnly: true
        queued_at:
          type: [string, 'null']
          format: date-time
          description: When preparation was queued.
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
        errors:
          type: array
          items:
            type: string
            maxLength: 100
          description: What went wrong, if anything.
          readOnly: true

    BackupDownloadServiceInstancePage:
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
                $ref: '#/components/schemas/BackupDownloadServiceInstance'
