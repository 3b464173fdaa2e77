paths:
  collection:
    get:
      operationId: listAddonVersions
      tags: [addon-versions]
      summary: List addon versions
      description: >-
        Returns uploaded versions. Filter by addon and release channel to see what an application could
        install.
      parameters:
        - name: uuid
          in: query
          description: Only the versions with these UUIDs.
          schema:
            type: array
            items:
              type: string
              format: uuid
        - name: addon
          in: query
          description: Only this addon's versions.
          schema:
            type: string
            format: uuid
        - name: release_channel
          in: query
          description: Only versions in this release channel.
          schema:
            type: string
            format: uuid
        - name: version
          in: query
          description: Only versions with this number.
          schema:
            type: string
        - name: o
          in: query
          description: Order by version. A leading `-` reverses the order.
          schema:
            type: string
            enum: [version, -version]
        - $ref: ../shared/parameters.yaml#/components/parameters/PageNumber
        - $ref: ../shared/parameters.yaml#/components/parameters/PageSize
      responses:
        '200':
          description: A page of addon versions.
          content:
            application/json:
              schema:
                $ref: '#/components/schemas/AddonVersionPage'
              example:
                count: 1
                next: null
                previous: null
                results:
                  - &addonVersion
                    uuid: 05d06aa3-c2a2-45e8-b944-66351a317109
                    version: 1.4.0
                    timestamp_added: '2025-02-10T13:00:00Z'
                    uploaded_by: ee11cbb1-9052-440b-87aa-c0ca060c23ee
                    installation_count: 3
                    production_installation_count: 1
                    release_channels:
                      - c485d2ed-5cc4-4e64-bccc-ca710c7a0bb7
                    download_url: https://storage.example.com/addons/example-blog-1.4.0.tar.gz
                    changelog: Adds feeds.
        '401':
          $ref: ../shared/responses.yaml#/components/responses/Unauthorized

  item:
    parameters:
      - $ref: '#/components/parameters/AddonVersionUuid'

    get:
      operationId: getAddonVersion
      tags: [addon-versions]
      summary: Get an addon version
      description: Returns a version with its changelog and how widely it is installed.
      responses:
        '200':
          description: The addon version.
          content:
            application/json:
              schema:
                $ref: '#/components/schemas/AddonVersion'
              example: *addonVersion
        '401':
          $ref: ../shared/responses.yaml#/components/responses/Unauthorized

    put:
      operationId: replaceAddonVersion
      tags: [addon-versions]
      summary: Replace an addon version
      description: >-
        Sets a version's release channels and changelog together. The uploaded code stays the same.
      requestBody:
        required: true
        content:
          application/json:
            schema:
              $ref: '#/components/schemas/AddonVersion'
            example:
              release_channels:
                - c485d2ed-5cc4-4e64-bccc-ca710c7a0bb7
              changelog: Adds feeds.
      responses:
        '200':
          description: The addon version as it is now.
          content:
            application/json:
              schema:
                $ref: '#/components/schemas/AddonVersion'
              example: *addonVersion
        '400':
          $ref: ../shared/responses.yaml#/components/responses/InvalidRequest
        '401':
          $ref: ../shared/responses.yaml#/components/responses/Unauthorized

    patch:
      operationId: updateAddonVersion
      tags: [addon-versions]
      summary: Update an addon version
      description: Changes the fields that you send. Use it to promote a version to a more stable channel.
      requestBody:
        required: true
        content:
          application/json:
            schema:
              $ref: '#/components/schemas/AddonVersion'
            example:
              release_channels:
                - c485d2ed-5cc4-4e64-bccc-ca710c7a0bb7
      responses:
        '200':
          description: The addon version as it is now.
          content:
            application/json:
              schema:
                $ref: '#/components/schemas/AddonVersion'
              example: *addonVersion
        '400':
          $ref: ../shared/responses.yaml#/components/responses/InvalidRequest
        '401':
          $ref: ../shared/responses.yaml#/components/responses/Unauthorized

components:
  parameters:
    AddonVersionUuid:
      name: uuid
      in: path
      required: true
      description: The UUID of the addon version.
      schema:
        type: string
        format: uuid
      example: 05d06aa3-c2a2-45e8-b944-66351a317109

  schemas:
    AddonVersion:
      type: object
      description: One uploaded version of an addon.
      properties:
        uuid:
          type: string
          format: uuid
          description: The addon version's identifier.
          readOnly: true
        version:
          type: string
          maxLength: 128
          description: The version number.
          readOnly: true
        timestamp_added:
          type: string
          format: date-time
          description: When it was uploaded.
          readOnly: true
        uploaded_by:
          description: Who uploaded it. [†](/api/legacy/#unknown-details "Details unknown")
          readOnly: true
        installation_count:
          type: integer
          description: How many installations it has.
          readOnly: true
        production_installation_count:
          type: integer
          description: How many of those are in production.
          readOnly: true
        release_channels:
          type: array
          items: {}
          description: The channels that offer it.
        annotations:
          description: Its annotations. [†](/api/legacy/#unknown-details "Details unknown")
          readOnly: true
        download_url:
          type: string
          format: uri
          maxLength: 200
          description: Where to download it.
          readOnly: true
        changelog:
          type: string
          description: What changed in it.

    AddonVersionPage:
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
                $ref: '#/components/schemas/AddonVersion'
