paths:
  collection:
    get:
      operationId: listAddonReleaseChannels
      tags: [addon-release-channels]
      summary: List addon release channels
      description: Returns the channels from which addons can be installed.
      parameters:
        - name: addon
          in: query
          description: Only this addon's channels.
          schema:
            type: string
            format: uuid
        - $ref: ../shared/parameters.yaml#/components/parameters/PageNumber
        - $ref: ../shared/parameters.yaml#/components/parameters/PageSize
      responses:
        '200':
          description: A page of addon release channels.
          content:
            application/json:
              schema:
                $ref: '#/components/schemas/AddonReleaseChannelPage'
              example:
                count: 1
                next: null
                previous: null
                results:
                  - &addonReleaseChannel
                    uuid: c485d2ed-5cc4-4e64-bccc-ca710c7a0bb7
                    name: Stable
                    slug: stable
                    description: Versions that are ready for production.
        '401':
          $ref: ../shared/responses.yaml#/components/responses/Unauthorized

  item:
    parameters:
      - $ref: '#/components/parameters/AddonReleaseChannelUuid'

    get:
      operationId: getAddonReleaseChannel
      tags: [addon-release-channels]
      summary: Get an addon release channel
      description: Returns a channel's name and how stable its versions are.
      responses:
        '200':
          description: The addon release channel.
          content:
            application/json:
              schema:
                $ref: '#/components/schemas/AddonReleaseChannel'
              example: *addonReleaseChannel
        '401':
          $ref: ../shared/responses.yaml#/components/responses/Unauthorized

components:
  parameters:
    AddonReleaseChannelUuid:
      name: uuid
      in: path
      required: true
      description: The UUID of the addon release channel.
      schema:
        type: string
        format: uuid
      example: c485d2ed-5cc4-4e64-bccc-ca710c7a0bb7

  schemas:
    AddonReleaseChannel:
      type: object
      description: A stream of an addon's versions.
      properties:
        uuid:
          type: string
          format: uuid
          description: The addon release channel's identifier.
          readOnly: true
        name:
          type: string
          maxLength: 255
          description: Its name.
          readOnly: true
        slug:
          type: string
          pattern: ^[-a-zA-Z0-9_]+$
          minLength: 1
          maxLength: 50
          description: Its short name.
          readOnly: true
        description:
          type: string
          description: What belongs in it.
          readOnly: true
        stability_level:
          description: How stable its versions are. [†](/api/legacy/#unknown-details "Details unknown")
          readOnly: true

    AddonReleaseChannelPage:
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
                $ref: '#/components/schemas/AddonReleaseChannel'
