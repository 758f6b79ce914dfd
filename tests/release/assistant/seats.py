from deskhand import ActionRequest, Refused


def sell(request: ActionRequest) -> dict[str, object]:
    """Gives back what it was told, so that a test sees what an action is given."""
    if request.values["people"] > 20:
        raise Refused("the coach is full")
    return {
        "details": {"order": f"{request.kind} {request.domain} {request.row['fare']}", "key": request.idempotency_key}
    }
