from typing import Literal, cast

AuditAction = Literal[
    "ban",
    "cancel_tournament",
    "close_report",
    "create_invitation",
    "delete_invitation",
    "delete_message",
    "lift_ban",
    "lift_mute",
    "mute",
    "rename_tournament",
    "reset_password",
    "set_role",
]

AUDIT_ACTION_VALUES: set[AuditAction] = {
    "ban",
    "cancel_tournament",
    "close_report",
    "create_invitation",
    "delete_invitation",
    "delete_message",
    "lift_ban",
    "lift_mute",
    "mute",
    "rename_tournament",
    "reset_password",
    "set_role",
}


def check_audit_action(value: str) -> AuditAction:
    return cast(AuditAction, value)
