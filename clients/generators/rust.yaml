generatorName: rust
additionalProperties:
  packageName: parlor-client
  # For an async client, leave out this line and `typeMappings`.
  supportAsync: false
  useSingleRequestParameter: true
  avoidBoxedModels: true
typeMappings:
  # A blocking client can't send a file by its path.
  file: Vec<u8>
# Left alone, the client fails on an unknown kind and on a null in a list. For each such schema the
# contract has an internal twin, an enum that takes those too. The rest puts the twins in their place.
openapiNormalizer:
  REMOVE_X_INTERNAL: "true"
schemaMappings:
  AnyFinishedDeal: AnyFinishedDeal
  AnySetup: AnySetup
  AnyState: AnyState
  StringListOrNull: StringListOrNull
  StringOrNull: StringOrNull
modelNameMappings:
  AnyFinishedDealEnum: AnyFinishedDeal
  AnySetupEnum: AnySetup
  AnyStateEnum: AnyState
  StringListOrNullEnum: StringListOrNull
  StringOrNullEnum: StringOrNull
