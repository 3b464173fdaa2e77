paths:
  collection:
    get:
      operationId: listBaseProjectReleaseChannels
      tags: [base-project-release-channels]
      summary: List base project release channels
      description: Returns the channels that an application's base project can follow.
      parameters:
        - $ref: ../shared/parameters.yaml#/components/parameters/PageNumber
        - $ref: ../shared/parameters.yaml#/components/parameters/PageSize
      responses:
        '200':
          description: A page of base project release channels.
          content:
            application/json:
              schema:
                $ref: '#/components/schemas/BaseProjectReleaseChannelPage'
              example:
                count: 1
                next: null
                previous: null
                results:
                  - &baseProjectReleaseChannel
                    uuid: f2df8992-a85b-4e94-a4b5-6477e7efe142
        '401':
          $ref: ../shared/responses.yaml#/components/responses/Unauthorized

  item:
    parameters:
      - $ref: '#/components/parameters/BaseProjectReleaseChannelUuid'

    get:
      operationId: getBaseProjectReleaseChannel
      tags: [base-project-release-channels]
      summary: Get a base project release channel
      description: Returns the channel named in an application's `base_project_release_channel`.
      responses:
        '200':
          description: The base project release channel.
          content:
            application/json:
              schema:
                $ref: '#/components/schemas/BaseProjectReleaseChannel'
              example: *baseProjectReleaseChannel
        '401':
          $ref: ../shared/responses.yaml#/components/responses/Unauthorized

components:
  parameters:
    BaseProjectReleaseChannelUuid:
      name: uuid
      in: path
      required: true
      description: The UUID of the base project release channel.
      schema:
        type: string
        format: uuid
      example: f2df8992-a85b-4e94-a4b5-6477e7efe142

  schemas:
    BaseProjectReleaseChannel:
      type: object
      description: A stream of a base project's versions. It has other fields too. [†](/api/legacy/#unknown-details "Details unknown")
      properties:
        uuid:
          type: string
          format: uuid
          description: The base project release channel's identifier.
          readOnly: true
      additionalProperties: true

    BaseProjectReleaseChannelPage:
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
                $ref: '#/components/schemas/BaseProjectReleaseChannel'
