paths:
  collection:
    get:
      operationId: listBackupDownloads
      tags: [backup-downloads]
      summary: List backup downloads
      description: Returns the downloads that have been asked for, directly or by pulls from the CLI.
      parameters:
        - $ref: ../shared/parameters.yaml#/components/parameters/PageNumber
        - $ref: ../shared/parameters.yaml#/components/parameters/PageSize
      responses:
        '200':
          description: A page of backup downloads.
          content:
            application/json:
              schema:
                $ref: '#/components/schemas/BackupDownloadPage'
              example:
                count: 1
                next: null
                previous: null
                results:
                  - &backupDownload
                    uuid: fd456406-745d-416a-85ca-e554c788e754
                    backup: 402051f4-be0c-43aa-933b-cf3ac3d6532b
                    author: ee11cbb1-9052-440b-87aa-c0ca060c23ee
                    started_at: '2025-03-04T08:50:00Z'
                    trigger: MANUAL
                    service_instance_backups:
                      - uuid: 51a7a76a-7dd5-49e4-a51f-e3d4c74d16d6
                        download_url: https://storage.example.com/backups/my-site-test-database.tar
                        queued_at: '2025-03-04T08:50:00Z'
                        started_at: '2025-03-04T08:50:02Z'
                        ended_at: '2025-03-04T08:50:19Z'
                        errors: []
        '401':
          $ref: ../shared/responses.yaml#/components/responses/Unauthorized

    post:
      operationId: createBackupDownload
      tags: [backup-downloads]
      summary: Create a backup download
      description: >-
        Starts preparing a backup's files. Poll the download until each entry has a `download_url`.
      requestBody:
        description: >-
          [†](/api/apps/#unknown-details "Details unknown")
          The example names a backup and the parts of it to
          download.
        content:
          application/json:
            schema:
              $ref: ../shared/schemas.yaml#/components/schemas/UndocumentedObject
            example:
              backup: 402051f4-be0c-43aa-933b-cf3ac3d6532b
              service_instance_backups:
                - 839015e4-5562-40ff-a876-1d99d01ee9c3
      responses:
        '201':
          description: The download, which is being prepared.
          content:
            application/json:
              schema:
                $ref: '#/components/schemas/BackupDownload'
              example:
                uuid: fd456406-745d-416a-85ca-e554c788e754
                backup: 402051f4-be0c-43aa-933b-cf3ac3d6532b
                author: ee11cbb1-9052-440b-87aa-c0ca060c23ee
                started_at: '2025-03-04T08:50:00Z'
                trigger: MANUAL
                service_instance_backups:
                  - uuid: 51a7a76a-7dd5-49e4-a51f-e3d4c74d16d6
                    download_url: null
                    queued_at: '2025-03-04T08:50:00Z'
                    started_at: null
                    ended_at: null
                    errors: []
        '401':
          $ref: ../shared/responses.yaml#/components/responses/Unauthorized

  item:
    parameters:
      - $ref: '#/components/parameters/DownloadUuid'

    get:
      operationId: getBackupDownload
      tags: [backup-downloads]
      summary: Get a backup download
      description: Returns a download, with the address of each file that is ready.
      responses:
        '200':
          description: The download.
          content:
            application/json:
              schema:
                $ref: '#/components/schemas/BackupDownload'
              example: *backupDownload
        '401':
          $ref: ../shared/responses.yaml#/components/responses/Unauthorized

components:
  parameters:
    DownloadUuid:
      name: uuid
      in: path
      required: true
      description: The UUID of the download.
      schema:
        type: string
        format: uuid
      example: fd456406-745d-416a-85ca-e554c788e754

  schemas:
    BackupDownload:
      type: object
      description: A request for a backup's files.
      properties:
        uuid:
          type: string
          format: uuid
          description: The download's identifier.
          readOnly: true
        backup:
          type: string
          format: uuid
          description: The backup.
          readOnly: true
        author:
          description: Who asked for it. [†](/api/apps/#unknown-details "Details unknown")
          readOnly: true
        started_at:
          type: string
          format: date-time
          description: When preparation started.
          readOnly: true
        trigger:
          type: string
          enum: [MANUAL, PULL]
          description: Whether it was asked for directly or by a pull from the CLI.
          readOnly: true
        service_instance_backups:
          type: array
          items:
            $ref: ./backup-download-service-instances.yaml#/components/schemas/BackupDownloadServiceInstance
          description: One file for each service instance.
          readOnly: true

    BackupDownloadPage:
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
                $ref: '#/components/schemas/BackupDownload'
