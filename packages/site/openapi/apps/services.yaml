paths:
  collection:
    get:
      operationId: listServices
      tags: [services]
      summary: List services
      description: >-
        Returns the services that can be added to environments. Filter by `region` or `website` to see
        what one application can use.
      parameters:
        - name: name
          in: query
          description: Only services with this name.
          schema:
            type: string
        - name: type
          in: query
          description: Only services of this type.
          schema:
            type: string
            enum: [DATABASE, STORAGE, SEARCH, AMQP]
        - name: identifier
          in: query
          description: Only services with this identifier.
          schema:
            type: string
        - name: is_backupable
          in: query
          description: Only services that can, or cannot, be backed up.
          schema:
            type: boolean
        - name: is_self_manageable
          in: query
          description: Only services that you can, or cannot, manage yourself.
          schema:
            type: boolean
        - name: region
          in: query
          description: Only services in this region.
          schema:
            type: string
            format: uuid
        - name: website
          in: query
          description: Only services for this application.
          schema:
            type: string
            format: uuid
        - $ref: ../shared/parameters.yaml#/components/parameters/PageNumber
        - $ref: ../shared/parameters.yaml#/components/parameters/PageSize
      responses:
        '200':
          description: A page of services.
          content:
            application/json:
              schema:
                $ref: '#/components/schemas/ServicePage'
              example:
                count: 1
                next: null
                previous: null
                results:
                  - &service
                    uuid: aaabf0d3-9951-43e6-83e8-a7911df524c2
                    name: PostgreSQL
                    type: DATABASE
                    identifier: postgresql
                    is_backupable: true
                    is_self_manageable: true
                    region: 960db2ed-8220-4a97-86b9-7775a4269378
                    website: null
        '401':
          $ref: ../shared/responses.yaml#/components/responses/Unauthorized

  item:
    parameters:
      - $ref: '#/components/parameters/ServiceUuid'

    get:
      operationId: getService
      tags: [services]
      summary: Get a service
      description: Returns a service's type and region, and whether it can be backed up.
      responses:
        '200':
          description: The service.
          content:
            application/json:
              schema:
                $ref: '#/components/schemas/Service'
              example: *service
        '401':
          $ref: ../shared/responses.yaml#/components/responses/Unauthorized

components:
  parameters:
    ServiceUuid:
      name: uuid
      in: path
      required: true
      description: The UUID of the service.
      schema:
        type: string
        format: uuid
      example: aaabf0d3-9951-43e6-83e8-a7911df524c2

  schemas:
    Service:
      type: object
      description: A kind of service that a region offers.
      properties:
        uuid:
          type: string
          format: uuid
          description: The service's identifier.
          readOnly: true
        name:
          type: string
          maxLength: 255
          description: Its name.
          readOnly: true
        type:
          type: string
          enum: [DATABASE, STORAGE, SEARCH, AMQP]
          description: What it provides.
          readOnly: true
        identifier:
          type: string
          pattern: ^[-a-zA-Z0-9_]+$
          minLength: 1
          maxLength: 255
          description: A stable name for it.
          readOnly: true
        is_backupable:
          type: boolean
          description: Whether its instances can be backed up.
          readOnly: true
        is_self_manageable:
          type: boolean
          description: Whether you can manage its instances yourself.
          readOnly: true
        requires_subscriptions:
          description: Whether, or which, subscriptions it needs. [†](/api/apps/#unknown-details "Details unknown")
          readOnly: true
        region:
          type: string
          format: uuid
          description: The region that offers it.
          readOnly: true
        website:
          type: [string, 'null']
          format: uuid
          description: The application that it is tied to, if any.
          readOnly: true

    ServicePage:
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
                $ref: '#/components/schemas/Service'
