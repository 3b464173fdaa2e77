openapi: 3.1.0
info:
  title: الواجهة البرمجية
  version: '2'
  description: أضف المهام إلى قائمة الانتظار واعرضها.
servers:
  - url: https://api.harbour.example
security:
  - token: []
tags:
  - name: jobs
    x-displayName: المهام
paths:
  /jobs:
    get:
      operationId: listJobs
      tags: [jobs]
      summary: عرض المهام
      parameters:
        - name: limit
          in: query
          description: عدد المهام المطلوب إرجاعها.
          schema: { type: integer, minimum: 1, maximum: 100 }
      responses:
        '200':
          description: المهام الموجودة في قائمة الانتظار.
          content:
            application/json:
              schema:
                type: array
                items: { $ref: '#/components/schemas/Job' }
    post:
      operationId: createJob
      tags: [jobs]
      summary: إضافة مهمة
      requestBody:
        required: true
        content:
          application/json:
            schema: { $ref: '#/components/schemas/Job' }
      responses:
        '201':
          description: المهمة الجديدة.
          content:
            application/json:
              schema: { $ref: '#/components/schemas/Job' }
        '400':
          description: المهمة غير صالحة.
components:
  securitySchemes:
    token: { type: http, scheme: bearer }
  schemas:
    Job:
      type: object
      required: [name]
      properties:
        id: { type: string, format: uuid, readOnly: true }
        name:
          type: string
          description: العمل المطلوب تنفيذه.
          maxLength: 60
          examples: [send_receipt]
        state:
          type: string
          description: المرحلة التي بلغتها المهمة.
          enum: [waiting, running, done]
          readOnly: true
