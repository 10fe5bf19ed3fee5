"""How a plan is worked through: goals, rules on experta, questions, actions, stages and rounds."""
