paths:
  collection:
    get:
      operationId: listContainerSpecifications
      tags: [container-specifications]
      summary: List container specifications
      description: >-
        Returns the combinations of memory and CPU that a container can have. This is the one path with
        no trailing slash.
      parameters:
        - $ref: ../shared/parameters.yaml#/components/parameters/PageNumber
        - $ref: ../shared/parameters.yaml#/components/parameters/PageSize
      responses:
        '200':
          description: A page of container specifications.
          content:
            application/json:
              schema:
                $ref: '#/components/schemas/ContainerSpecificationPage'
              example:
                count: 1
                next: null
                previous: null
                results:
                  - id: 1
                    memory: 512
                    cpu: 1
        '401':
          $ref: ../shared/responses.yaml#/components/responses/Unauthorized

components:
  schemas:
    ContainerSpecification:
      type: object
      description: A size of container.
      properties:
        id:
          description: What to pass as `spec` when creating an application. [†](/api/apps/#unknown-details "Details unknown")
          readOnly: true
        memory:
          type: number
          description: Its memory. [†](/api/apps/#unknown-details "Details unknown")
          readOnly: true
        cpu:
          type: number
          description: Its CPU. [†](/api/apps/#unknown-details "Details unknown")
          readOnly: true

    ContainerSpecificationPage:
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
                $ref: '#/components/schemas/ContainerSpecification'
