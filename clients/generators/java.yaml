generatorName: java
library: native
additionalProperties:
  artifactId: parlor-client
  invokerPackage: parlor.client
  apiPackage: parlor.client.api
  modelPackage: parlor.client.model
  openApiNullable: false
  supportUrlQuery: false
openapiNormalizer:
  # Setup, State and FinishedDeal become base classes of their variants.
  REPLACE_ONE_OF_BY_DISCRIMINATOR_MAPPING: "true"
