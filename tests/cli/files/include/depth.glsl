layout(location = 2) in float depth;
