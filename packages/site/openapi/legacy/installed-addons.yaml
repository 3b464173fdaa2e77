paths:
  collection:
    get:
      operationId: listInstalledAddons
      tags: [installed-addons]
      summary: List installed addons
      description: >-
        Returns the addons in your applications. Filter by `has_updates` to find those that are behind.
      parameters:
        - name: version
          in: query
          description: Only installations of this addon version.
          schema:
            type: string
            format: uuid
        - name: application
          in: query
          description: Only this application's addons.
          schema:
            type: string
            format: uuid
        - name: addon
          in: query
          description: Only installations of this addon.
          schema:
            type: string
            format: uuid
        - name: is_configured
          in: query
          description: Only addons that are, or are not, configured.
          schema:
            type: boolean
        - name: has_updates
          in: query
          description: Only addons that have, or do not have, an update.
          schema:
            type: boolean
        - name: name
          in: query
          description: Only addons with this name.
          schema:
            type: string
        - $ref: ../shared/parameters.yaml#/components/parameters/PageNumber
        - $ref: ../shared/parameters.yaml#/components/parameters/PageSize
      responses:
        '200':
          description: A page of installed addons.
          content:
            application/json:
              schema:
                $ref: '#/components/schemas/InstalledAddonPage'
              example:
                count: 1
                next: null
                previous: null
                results:
                  - &installedAddon
                    uuid: d2c6b8fa-42bf-4adc-8909-2322dba03537
                    application: 3676d55f-8449-4cbe-adfc-614c1b1b62fc
                    version: 05d06aa3-c2a2-45e8-b944-66351a317109
                    addon: 5ed7c8e7-23fb-4c53-9d30-2312792bdeb0
                    update_exists: false
                    not_configured: false
                    release_channel: c485d2ed-5cc4-4e64-bccc-ca710c7a0bb7
                    config:
                      posts_per_page: 10
        '401':
          $ref: ../shared/responses.yaml#/components/responses/Unauthorized

  item:
    parameters:
      - $ref: '#/components/parameters/InstalledAddonUuid'

    get:
      operationId: getInstalledAddon
      tags: [installed-addons]
      summary: Get an installed addon
      description: Returns the version, channel and settings of an addon in one application.
      responses:
        '200':
          description: The installed addon.
          content:
            application/json:
              schema:
                $ref: '#/components/schemas/InstalledAddon'
              example: *installedAddon
        '401':
          $ref: ../shared/responses.yaml#/components/responses/Unauthorized

    put:
      operationId: replaceInstalledAddon
      tags: [installed-addons]
      summary: Replace an installed addon
      description: Sets the installed version and its release channel together.
      requestBody:
        required: true
        content:
          application/json:
            schema:
              $ref: '#/components/schemas/InstalledAddon'
            example:
              version: 05d06aa3-c2a2-45e8-b944-66351a317109
              release_channel: c485d2ed-5cc4-4e64-bccc-ca710c7a0bb7
      responses:
        '200':
          description: The installed addon as it is now.
          content:
            application/json:
              schema:
                $ref: '#/components/schemas/InstalledAddon'
              example: *installedAddon
        '400':
          $ref: ../shared/responses.yaml#/components/responses/InvalidRequest
        '401':
          $ref: ../shared/responses.yaml#/components/responses/Unauthorized

    patch:
      operationId: updateInstalledAddon
      tags: [installed-addons]
      summary: Update an installed addon
      description: Moves an addon to another version or release channel. Deploy the application to run
        it.
      requestBody:
        required: true
        content:
          application/json:
            schema:
              $ref: '#/components/schemas/InstalledAddon'
            example:
              release_channel: c485d2ed-5cc4-4e64-bccc-ca710c7a0bb7
              version: 05d06aa3-c2a2-45e8-b944-66351a317109
      responses:
        '200':
          description: The installed addon as it is now.
          content:
            application/json:
              schema:
                $ref: '#/components/schemas/InstalledAddon'
              example: *installedAddon
        '400':
          $ref: ../shared/responses.yaml#/components/responses/InvalidRequest
        '401':
          $ref: ../shared/responses.yaml#/components/responses/Unauthorized

components:
  parameters:
    InstalledAddonUuid:
      name: uuid
      in: path
      required: true
      description: The UUID of the installed addon.
      schema:
        type: string
        format: uuid
      example: d2c6b8fa-42bf-4adc-8909-2322dba03537

  schemas:
    InstalledAddon:
      type: object
      description: One addon in one application.
      properties:
        uuid:
          type: string
          format: uuid
          description: The installed addon's identifier.
          readOnly: true
        application:
          type: string
          format: uuid
          description: The application.
          readOnly: true
        version:
          type: string
          format: uuid
          description: The version installed.
        addon:
          type: string
          format: uuid
          description: The addon.
          readOnly: true
        update_exists:
          type: boolean
          description: Whether there is a newer version.
          readOnly: true
        not_configured:
          type: boolean
          description: Whether it still has to be configured.
          readOnly: true
        release_channel:
          type: string
          format: uuid
          description: The release channel that it follows.
        config:
          description: Its settings. [†](/api/legacy/#unknown-details "Details unknown")
          readOnly: true

    InstalledAddonPage:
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
                $ref: '#/components/schemas/InstalledAddon'
