"""What the fronts call. Everything here answers with views: plain JSON that is safe to show."""
