from typing import Literal, cast

AuditAction = Literal[
    "ban",
    "close_report",
    "create_invitation",
    "delete_invitation",
    "delete_message",
    "lift_ban",
    "lift_mute",
    "mute",
    "reset_password",
    "set_role",
]

AUDIT_ACTION_VALUES: set[AuditAction] = {
    "ban",
    "close_report",
    "create_invitation",
    "delete_invitation",
    "delete_message",
    "lift_ban",
    "lift_mute",
    "mute",
    "reset_password",
    "set_role",
}


def check_audit_action(value: str) -> AuditAction:
    return cast(AuditAction, value)
