for spec in [".2f", "10.3f", "+.0f", "e", ".2E", "g", ".3g", "#.3g", ".3", "8", ",.2f", "010.2f", ".1%", "<8.1f"]:
    print(spec, [format(value, spec) for value in (0.0, 2.5, -1234.5678, 1e-7, 1e21, 100.0, float("inf"))])
