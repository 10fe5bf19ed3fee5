"""The operators that skip an operand once it cannot matter. This is what keeps needless questions from being asked."""

from collections.abc import Sequence

from .operators import both, either, identical, opposite
from .scope import Run, Scope
from .types import Type
from .values import Truth, Value, choose, is_known, some, wrap


def all_of(runs: Sequence[Run]) -> Run:
    def run(scope: Scope) -> Truth:
        result = runs[0](scope)
        for operand in runs[1:]:
            if not some(care := scope.care & ~result.no):
                break
            result = both(result, scope.run_where(care, operand))
        return result

    return run


def any_of(runs: Sequence[Run]) -> Run:
    def run(scope: Scope) -> Truth:
        result = runs[0](scope)
        for operand in runs[1:]:
            if not some(care := scope.care & ~result.yes):
                break
            result = either(result, scope.run_where(care, operand))
        return result

    return run


def negated(operand: Run) -> Run:
    return lambda scope: opposite(operand(scope))


def if_else(condition: Run, then: Run, otherwise: Run, type_: Type) -> Run:
    """Under an unknown condition, the result is known only where both branches agree."""
    unknown = wrap(None, type_)

    def run(scope: Scope) -> Value:
        truth = condition(scope)
        first = scope.run_where(care, then) if some(care := scope.care & ~truth.no) else unknown
        undecided = ~(truth.yes | truth.no)
        if some(undecided):
            undecided = undecided & is_known(first, type_)
        second = scope.run_where(care, otherwise) if some(care := scope.care & (truth.no | undecided)) else unknown
        agreed = undecided & identical(first, second, type_) if some(undecided) and type_.is_simple else truth.yes
        return choose(truth.yes | agreed, first, choose(truth.no, second, unknown))

    return run


def first_known(runs: Sequence[Run], type_: Type) -> Run:
    def run(scope: Scope) -> Value:
        result = runs[0](scope)
        for operand in runs[1:]:
            if not some(care := scope.care & ~is_known(result, type_)):
                break
            other = scope.run_where(care, operand)
            result = choose(~is_known(result, type_) & is_known(other, type_), other, result)
        return result

    return run
