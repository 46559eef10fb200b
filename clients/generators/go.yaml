generatorName: go
# The module is example.org/parlor/client. --git-host, --git-user-id and --git-repo-id change that.
gitHost: example.org
gitUserId: parlor
gitRepoId: client
globalProperties:
  # The generated tests are empty, and would need a module from outside.
  apiTests: false
additionalProperties:
  packageName: parlor
  enumClassPrefix: true
  useOneOfDiscriminatorLookup: true
  disallowAdditionalPropertiesIfNotPresent: false
# The constructor of a type X is called NewX, so no type can have that name.
modelNameMappings:
  NewChallenge: ChallengeRequest
  NewClock: ClockRequest
  NewInvitation: InvitationRequest
  NewMessage: MessageRequest
  NewMove: MoveRequest
  NewOffer: OfferRequest
  NewReport: ReportRequest
  NewSanction: SanctionRequest
  NewSavedGame: SavedGameRequest
  NewRuling: RulingRequest
  NewTournament: TournamentRequest
  NewUser: UserRequest
